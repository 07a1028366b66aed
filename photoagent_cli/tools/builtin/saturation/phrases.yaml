examples:
  - [more vivid, 更鲜艳]
  - [less saturated, 降低饱和度]
edits:
  - dials: {amount: 25}
    says: >-
      more vivid, saturate, richer, bolder, livelier, pop, pop out, vivify, liven [it|them] up, come alive,
      punch up the colors, jazz (it|them) up, juicier, more appetizing, appetizing, tastier, mouth watering,
      color boost, vivacious, saturation boost, cheerier, more cheerful, fresher, juice (it|them) up, pep (it|them) up,
      zhuzh (it|them) up, zestier, zingier, peppier, splashier, 鲜艳, 增色, 有食欲, 诱人, 增艳, 跳, 跳脱, 冲,
      更有冲击力, 加艳, 提色, 增彩, 提(点|些|个|一下|下|提)色, 加(点|些)(彩|色彩), 鲜(嫩|灵|艳艳), 水灵灵,
      [让人][更]有(胃口|食欲感), 开胃, 秀色可餐, 垂涎欲滴, 卖相[更]好, 更[加](出彩|吸睛), 色彩(饱满|丰富|浓郁)
    less: >-
      desaturate, paler, duller, mute, de saturate, gray (it|them) down, calmer, quieter, 减淡, 去饱和, 退色, 降彩,
      调灰, 沉稳, 沉静, 褪(点|些|一点)色, 抽(点|些|一点)色, 素净, 素气, 朴素, 内敛, 克制, 低饱和
    high: >-
      vivid, powerful, vibrant, colorful, saturated, lively, rich, intense, loud, eye catching, striking, tasty, yummy,
      delicious, festive, zingy, zesty, peppy, juicy, 鲜艳, 艳, 鲜明, 艳丽, 浓郁, 饱和(一点|一些|点), 饱满, 鲜亮, 生动,
      鲜活, 浓, 浓烈, 亮眼, 抢眼, 绚丽, 明艳, 浓艳, 鲜, 水灵, 明快, 喜庆, 亮丽, 活泼, 浓重, 浓厚, 艳一艳, 缤纷, 多彩,
      绚烂, 斑斓, 鲜丽, 娇艳, 靓丽
    low: muted, desaturated, pale, subdued, 淡, 素, 淡雅, 素雅, 清淡
    names: >-
      saturation, vibrance, vibrancy, vividness, colorfulness, color (intensity|saturation|strength), chroma, pigment,
      color depth, depth of color, 饱和, 饱和度, 鲜艳度, 自然饱和度, 彩度, 色彩(浓度|纯度|强度), 颜色(浓度|纯度), 艳度,
      鲜艳程度, 色度
    faults: >-
      dull, dullness, paleness, grayness, washed out, undersaturated, colorless, anemic, insipid, lackluster, pallid, wan, bleached,
      drained, sapped, unappetizing, 寡淡, 没颜色, 灰暗, 暗淡无光, 掉色, 寡, 发白, 泛白, 脏, 浑浊, 寡(寡|白|水),
      清汤寡水, 淡(不拉几|了吧唧|而无味|出鸟), 没(啥|什么|有)(颜色|色彩), 蔫, 蔫(巴|蔫|了吧唧|不拉几), 黯然失色,
      死气沉沉
    excess: >-
      oversaturated, over saturated, garish, gaudy, overcooked, lurid, radioactive, nuclear, fluorescent looking,
      eye watering, shouty, tacky, cartoonishly bright, day glo, dayglo, psychedelic, oversaturation, like clown vomit,
      过饱和, 俗艳, 辣眼睛, 艳俗, 颜色太假, 荧光感, 扎眼, 刺目, 艳(得发假|得吓人|到发假|瞎眼), 花里胡哨, 大红大绿,
      浓妆艳抹, 艳过头
    never: [watermark]
    allows: >-
      color, tone, tones, 颜色, 色彩, 色调
  # These say that something is wrong, and a wish beside them says what.
  - dials: {amount: 25}
    faults: drab, lifeless, bland, dreary, blah, uninspiring, 单调, 没精神, 没生气
    allows: color, 颜色, 色彩, 色调
    alone: true
  - dials: {amount: 25}
    beside: &colors color, coloring, 颜色, 色彩
    says: deepen, deeper, punchier, stand out, sing, zing, come to life, jump out, 跳出来, 活起来, 亮起来
    less: soften, softer, fade
    high: deep, bold, 亮丽, 丰富, 突出
    low: soft, 柔和
    faults: faded, flat, 暗淡, 灰, 发灰, 发闷, 闷
  - {dials: {amount: 25}, beside: *colors, says: 加深, high: 深, low: 浅, never: [thing, goods, region]}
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
