edits:
  - level: strength
    says: >-
      enhance, enhancement, auto (enhance|fix|adjust|correct|levels|tone|contrast), improve, optimize, polish, touch up, retouch,
      (look|looks) (better|nicer|good|great|nice|professional|its best), (better|nicer|prettier|beautiful), more (appealing|attractive|professional),
      (it|them|this|these|photo|picture|image) pop, spruce up, 美化, 优化, 增强, 好看, 漂亮, 润色, 精修, 修图, 自动(调整|调色|修正), 智能(优化|增强), 更好, 出片
    allows: auto, automatic, <photo>, 智能, 更, 一键
  - level: strength
    says: lighting, light, exposure, levels, quality, tones, 光线, 曝光, 画质, 光影, 明暗
    beside: fix, correct, improve, balance, even out, optimize, better, 修正, 校正, 改善, 优化, 修复, 纠正
    never: [too, plain]
    allows: problem, issue, bad, poor, 问题
  - {level: strength, says: "brightness, contrast, 亮度, 对比度", beside: "fix, correct, balance, 校正, 修正", never: [too, plain]}
  - level: strength
    faults: (bad|poor|terrible|uneven) (lighting|light|quality), (lighting|light|quality) is (bad|poor|terrible|off), (画质|光线)[太|很|有点|比较](差|不好|不行)
  - level: strength
    says: (enhance|increase|boost|raise) [the] [photo|image|picture] quality, (提升|提高|增强)画质, 画质(提升|提高|增强)
  - level: strength
    says: <fix>, more natural, (修|处理|弄|调|p|调整|救|修复|改善)[一]下, 修修, 自然
    never: [region, thing]
    alone: true
  - params: {dehaze: true}
    level: strength
    says: dehaze, defog, 去雾, 除雾
    faults: haze, hazy, haziness, fog, foggy, mist, misty, smog, smoggy, milky, 雾, 雾气, 雾霾, 霾, 雾蒙蒙
    allows: clear
