examples:
  - [a bit brighter, 调亮一点]
  - [more contrast, 提高对比度]
  - [lift the shadows, 暗部提亮]
edits:
  - dials: {brightness: 25}
    per_stop: 50
    says: >-
      brighter, brighten, brighten up, lighter, lighten, lighten up, light up, illuminate, overexpose, lift (it|them),
      expose (it|them) (more|up), brightened, let in more light, easier to see, shine [a|some] light (on|at),
      bright and clean, clean and bright, light and bright, bright and (cheerful|cheery|happy|sunny),
      whiter and brighter, brighter and whiter, light (it|them) up, 亮, 提亮, 增亮, 加亮, 打亮, 补光, 亮堂, 打光,
      亮起来, 提提亮, 透亮, 干净明亮, 明亮干净, 亮亮, 敞亮, 打个光, 补个光, 补点光, 亮度上来, dodge
    less: >-
      darker, darken, dimmer, dim (down|it|them), underexpose, darkened, dimmed, 暗, 压暗, 加暗, 压黑, 暗下来, 暗下去
    high: bright, [very] light, luminous, well lit, 亮, 明亮
    low: dark, dim, gloomy, murky, 暗, 黑, 昏暗, 暗淡, 暗沉, 阴暗
    names: >-
      <stops>, brightness, exposure, lightness, lighting, luminance, luminosity, ev, mid tones, midtones, the light,
      亮度, 曝光, 曝光度, 曝光补偿, 光线, 明度, 中间调, 光
    faults: >-
      underexposed, under exposed, underexposure, darkness, low light, (poorly|badly|dimly) lit, too little light,
      in (the dark|darkness), dingy, (stop|stops) under, cant see (anything|much), pitch (black|dark), gloom,
      silhouetted, like a cave, 欠曝, 曝光不足, 暗暗, 黑黑, 黑乎乎, 黑漆漆, 乌漆嘛黑, 黑压压, 乌漆麻黑, 没光, 光线不足,
      欠曝光, 死黑一片, 阴沉, 看不见东西, 漆黑, 黑得看不清, 一团黑, 黑成一团, 黑成一片, 黑糊糊, 乌突突
    excess: >-
      overexposed, over exposed, overexposure, on the light side, blinding, washed out by (the sun|the flash|light),
      glaring, bleached out, (a bit|a little|slightly) hot, too hot,
      过曝, 曝光过度, 刺眼, 晃眼, 曝了, 曝光过头, 曝过了, 白花花, 过亮, 惨白
    allows: >-
      color, indoors, by eye, tone, tones, no detail, 颜色, 色调, 看不清, 看不见, 屋里, 室内, 房间, 环境, 没细节, 干净,
      to see [anything|properly|clearly]
  - {dials: {brightness: 25}, high: "visible, noticeable, apparent", needs: [up|make|lack], alone: true}
  - dials: {brightness: 25}
    says: whiter, whiten, 美白
    high: 白, 白皙
    needs: [thing]
    never: [change, to, remove]
  - {dials: {brightness: 20}, says: 美白, params: {region: face}}
  - dials: {contrast: 25}
    says: punchier, punch, more (depth|dramatic|defined), contrastier, snappier, 有层次
    less: flatter, flatten, (softer|gentler) (light|lighting)
    high: punchy, contrasty, harsh, gritty, crunchy, 通透, 立体, 硬, 生硬, 硬朗
    names: >-
      contrast, color contrast, contract, depth, hardness, contrast (level|ratio|intensity), tonal range,
      dynamic contrast, (midtone|mid tone|local|global) contrast, s curve, 对比度, 对比, 反差, 明暗对比, 层次, 层次感,
      立体感, 对比感
    faults: >-
      flat, muddy, 灰蒙蒙, 发灰, 太灰, 偏灰, 有点灰, 太平, 平淡, 灰扑扑, 灰灰, 雾雾, 不通透, 平平, 发闷, 闷, 发蒙,
      没层次, 灰突突, 灰不溜秋, 灰不拉几, 白得发灰, 灰片, (还是|拍出来)[有点]灰
  - dials: {contrast: 25}
    less: softer, more soft, soft (light|lighting), 柔和, 柔
    allows: light, lighting, 光, 光线
    needs: [up|degree|make]
  - dials: {highlights: 30}
    beside: &highlights >-
      highlight, (bright|brighter) (area|part|spot), whites, hot spot, hotspot, bright bits, 高光, 亮部, 亮处, 亮的地方,
      高光部分, 高光区, [the] (light|lighter) (area|part), 亮的部分, 亮的区域
    says: brighter, brighten, lighten, 亮, 提亮
    less: >-
      darker, darken, crush, recover, rescue, bring back, restore, fix, pull back, tame, save, claw back, 暗, 压暗, 恢复, 找回,
      还原, 拉回, 拉回来, 救回, 救回来, 找回来, 压回来, 收回
    high: bright, harsh, hot, 亮
    low: dark, dull, 暗
    excess: >-
      blown, blown out, burnt, burnt out, burned out, clipped, overexposed, too hot, clipping, blowing out, burning out,
      过曝, 曝了, 溢出, 爆, 刺眼, 死白, 一片死白, 一片白
    allows: detail, 细节
  - {dials: {highlights: 30}, names: *highlights}
  - dials: {shadows: 30}
    beside: &shadows >-
      shadows, dark (area|part|spot), blacks, darks, darker (area|part), dark bits, shadow (area|detail), dark tones,
      shade, 阴影, 暗部, 暗处, 暗的地方, 暗部细节, 暗处细节, 背光处, 黑色色阶, 黑场, 黑的地方, 黑的部分, 阴影部分,
      暗的部分
    says: >-
      brighter, brighten, lighten, lighter, lift, raise, open, open up, recover, bring (up|out|back), fill, fill in,
      reveal, rescue, 亮, 提亮, 恢复, 找回, 拉, 提, 拉回, 拉回来, 救回, 救回来, 找回来, 拉起来, 提起来, 打开, 开一点,
      抬起来
    less: darker, darken, deepen, deeper, crush, 暗, 压暗, 加深, 沉下去, 沉, 压实, 压深
    high: bright, light, 亮
    low: dark, deep, black, harsh, 暗, 黑, 深
    faults: >-
      crushed, blocked, 死黑, 看不清, 看不见, 看不到, 太死, 很死, 发死, 堵死, 糊成一团
    allows: detail, 细节
  - dials: {shadows: 30}
    faults: shadow, harsh shadows, 阴影
    needs: [down|too|fix]
    never: [remove, number]
  - {dials: {shadows: 30}, faults: "shadow, 阴影", needs: [state, region], never: [goods]}
  # Elsewhere a shadow to remove is a cast one, which no dial takes away.
  - {dials: {shadows: 30}, faults: "shadow, 阴影", needs: [remove, region], never: [goods, except, located]}
  - dials: {shadows: 30}
    names: shadows, shadow detail, blacks, dark (area|part), 暗部, 暗部细节, 阴影细节, 暗处, 暗的(地方|部分)
    needs: [up|down|number|percent|lack]
    never: [add]
  - dials: {shadows: 40, highlights: -25}
    says: hdr, fill light
    faults: backlit, back lit, backlight, backlighting, 逆光, 背光
  - dials: {brightness: 20}
    high: 白, 白净, 白皙
    needs: [degree]
    never: [change, to, remove, goods, too]
    allows: 肤色, 皮肤
  - {dials: {brightness: 25}, high: "white, whiter", needs: [more], never: [goods, region, change]}
  - {dials: {brightness: 25}, low: blacker, needs: [thing]}
  - dials: {highlights: 30}
    excess: blown, blown out, burnt out, clipped, 死白, 一片死白, 一片白
    allows: detail, 细节
  - {dials: {brightness: 40}, less: "(dark|black) (overlay|scrim|tint), [半透明][的](黑色|暗色|深色)[半透明][的](蒙层|遮罩|蒙版)"}
  - {dials: {highlights: 30}, less: "bring back, recover, rescue, 找回, 救回", needs: [sky]}
  - {dials: {highlights: 30}, says: "whites (whiter|brighter|cleaner), whiter whites"}
  - dials: {shadows: 30}
    says: blacks up, (raise|lift) the black point, open up the blacks
    less: >-
      blacks down, (lower|drop|pull down|bring down) the (blacks|black point),
      blacks (are|look) [too|a bit] (gray|washed out|milky|weak|faded), 黑色[再]压[一压|低], 黑[色]不够黑
  - {dials: {shadows: 30}, names: "shadow, 阴影", needs: [signed]}
