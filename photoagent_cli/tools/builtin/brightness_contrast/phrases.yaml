edits:
  - dials: {brightness: 25}
    per_stop: 50
    says: >-
      brighter, brighten, brighten up, lighter, lighten, lighten up, light up, illuminate, overexpose,
      亮, 提亮, 增亮, 加亮, 打亮, 补光, 亮堂
    less: darker, darken, dimmer, dim (down|it|them), underexpose, 暗, 压暗, 加暗, 压黑
    high: bright, [very] light, luminous, well lit, 亮, 明亮
    low: dark, dim, gloomy, murky, 暗, 黑, 昏暗, 暗淡, 暗沉, 阴暗
    names: <stops>, brightness, exposure, lightness, lighting, luminance, luminosity, ev, mid tones, midtones, the light, 亮度, 曝光, 曝光度, 曝光补偿, 光线, 明度, 中间调, 光
    faults: underexposed, under exposed, underexposure, darkness, low light, (poorly|badly|dimly) lit, 欠曝, 曝光不足, 暗暗, 黑黑, 黑乎乎, 黑漆漆, 乌漆嘛黑
    excess: overexposed, over exposed, overexposure, on the light side, blown out, blinding, 过曝, 曝光过度, 刺眼, 晃眼, 曝了
    allows: color, 颜色, 色调, 看不清, 看不见
  - {dials: {brightness: 25}, high: "visible, noticeable", needs: [up|make|lack], alone: true}
  - dials: {brightness: 25}
    says: whiter, whiten, 美白
    high: 白, 白皙
    needs: [thing]
    never: [change, to, remove]
  - {dials: {brightness: 20}, says: 美白, params: {region: face}}
  - dials: {contrast: 25}
    says: punchier, punch, more (depth|dramatic|defined), 有层次
    less: flatter, flatten
    high: punchy, contrasty, harsh, 通透, 立体, 硬, 生硬
    names: contrast, color contrast, contract, depth, hardness, 对比度, 对比, 反差, 明暗对比, 层次, 层次感, 立体感
    faults: flat, 灰蒙蒙, 发灰, 太灰, 偏灰, 有点灰, 太平, 平淡
  - dials: {contrast: 25}
    less: softer, more soft, soft (light|lighting), 柔和, 柔
    allows: light, lighting, 光, 光线
    needs: [up|degree|make]
  - dials: {highlights: 30}
    beside: &highlights highlight, (bright|brighter) (area|part|spot), whites, 高光, 亮部, 亮处, 亮的地方
    says: brighter, brighten, lighten, 亮, 提亮
    less: darker, darken, recover, rescue, bring back, restore, fix, 暗, 压暗, 恢复, 找回, 还原
    high: bright, harsh, hot, 亮
    low: dark, dull, 暗
    excess: blown, blown out, burnt, burnt out, burned out, clipped, overexposed, 过曝, 曝了, 溢出, 爆, 刺眼
    allows: detail, 细节
  - {dials: {highlights: 30}, names: *highlights}
  - dials: {shadows: 30}
    beside: &shadows shadows, dark (area|part|spot), blacks, darks, darker (area|part), 阴影, 暗部, 暗处, 暗的地方
    says: >-
      brighter, brighten, lighten, lighter, lift, raise, open, open up, recover, bring (up|out|back), fill, fill in,
      亮, 提亮, 恢复, 找回, 拉, 提
    less: darker, darken, deepen, deeper, crush, 暗, 压暗, 加深
    high: bright, light, 亮
    low: dark, deep, black, harsh, 暗, 黑, 深
    faults: crushed, blocked, 死黑, 看不清, 看不见
    allows: detail, 细节
  - dials: {shadows: 30}
    faults: shadow, harsh shadows, 阴影
    needs: [down|too|fix]
    never: [remove, number]
  - {dials: {shadows: 30}, faults: "shadow, 阴影", needs: [state, region], never: [goods]}
  # Elsewhere a shadow to remove is a cast one, which no dial takes away.
  - {dials: {shadows: 30}, faults: "shadow, 阴影", needs: [remove, region], never: [goods, except]}
  - dials: {shadows: 30}
    names: shadows, shadow detail, blacks, dark (area|part), 暗部, 暗部细节, 阴影细节
    needs: [up|down|number|percent|lack]
    never: [add]
  - dials: {shadows: 40, highlights: -25}
    says: hdr, fill light
    faults: backlit, back lit, backlight, backlighting, 逆光, 背光
