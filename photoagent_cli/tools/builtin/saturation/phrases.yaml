examples:
  - [more vivid, 更鲜艳]
  - [less saturated, 降低饱和度]
edits:
  - dials: {amount: 25}
    says: >-
      more vivid, saturate, richer, bolder, livelier, pop, pop out, vivify, liven [it|them] up, come alive,
      punch up the colors, jazz (it|them) up, juicier, more appetizing, appetizing, tastier, mouth watering,
      color boost, vivacious, saturation boost, cheerier, more cheerful, fresher, 鲜艳, 增色, 有食欲, 诱人, 增艳, 跳,
      跳脱, 冲, 更有冲击力, 加艳, 提色, 增彩
    less: >-
      desaturate, paler, duller, mute, de saturate, gray (it|them) down, calmer, quieter, 减淡, 去饱和, 退色, 降彩,
      调灰, 沉稳, 沉静
    high: >-
      vivid, powerful, vibrant, colorful, saturated, lively, rich, intense, loud, eye catching, striking, tasty, yummy,
      delicious, festive, 鲜艳, 艳, 鲜明, 艳丽, 浓郁, 饱和(一点|一些|点), 饱满, 鲜亮, 生动, 鲜活, 浓, 浓烈, 亮眼, 抢眼,
      绚丽, 明艳, 浓艳, 鲜, 水灵, 明快, 喜庆, 亮丽, 活泼
    low: muted, desaturated, pale, subdued, 淡, 素, 淡雅, 素雅, 清淡
    names: >-
      saturation, vibrance, vibrancy, vividness, colorfulness, color (intensity|saturation|strength), chroma, pigment,
      color depth, depth of color, 饱和, 饱和度, 鲜艳度, 自然饱和度, 彩度
    faults: >-
      dull, grayness, washed out, undersaturated, colorless, anemic, 寡淡, 没颜色, 灰暗, 暗淡无光, 掉色, 寡, 发白, 泛白,
      脏, 浑浊
    excess: >-
      oversaturated, over saturated, garish, gaudy, overcooked, lurid, radioactive, nuclear, fluorescent looking,
      eye watering, 过饱和, 俗艳, 辣眼睛, 艳俗, 颜色太假, 荧光感, 扎眼, 刺目
    allows: >-
      color, tone, tones, 颜色, 色彩, 色调
  # These say that something is wrong, and a wish beside them says what.
  - dials: {amount: 25}
    faults: drab, lifeless, bland, dreary, blah, uninspiring, 单调, 没精神, 没生气
    allows: color, 颜色, 色彩, 色调
    alone: true
  - dials: {amount: 25}
    beside: &colors color, coloring, 颜色, 色彩
    says: deepen, deeper, punchier, stand out, 加深
    less: soften, softer, fade
    high: deep, bold, 深, 亮丽, 丰富, 突出
    low: soft, 浅, 柔和
    faults: faded, flat, 暗淡, 灰, 发灰, 发闷, 闷
  - {dials: {amount: 25}, beside: *colors, high: "bright, 亮眼", needs: [too|less]}
  - dials: {amount: 25}
    names: *colors
    needs: [up|down|too|lack|degree|keep|alter|percent|plain]
    changed_by: [color_temperature, color_grading, filter_apply, recolor, style_transfer]
    allows: original, intensity, 原来, 原有, 原本
  - dials: {amount: 25}
    low: gray, grayer, grayish, 灰
    needs: [up|add|tone]
    never: [goods, region, change]
    allows: <tone>
