examples:
  - [enhance, 一键美化]
  - [remove the haze, 去雾]
edits:
  - level: strength
    says: >-
      enhance, enhancement, auto (enhance|fix|adjust|correct|levels|tone|contrast), improve, polish, touch up, retouch,
      (look|looks) (better|nicer|good|great|nice|professional|its best), (better|nicer|prettier|beautiful),
      more (appealing|attractive|professional), (it|them|this|these|photo|picture|image) pop, spruce up,
      auto (edit|correction|enhancement|color|exposure),
      (look|looks|looking) (amazing|awesome|stunning|fantastic|cleaner|polished|presentable|decent|pro|high end|more professional),
      professional looking, (awesome|amazing|stunning) (photo|picture), work your magic, do your thing,
      basic (edit|edits|corrections|adjustments|retouching), (quick|general|light) (edit|cleanup|polish|touch up),
      touch (it|them|this|these) up, touchup, remaster, spruce (it|them) up, better looking,
      touch (this|the|my) (photo|picture|image|pic) up, touching (it|this|them) up, work (some|your) magic, premium,
      high end, expensive, luxurious, upmarket, magazine quality, automatic (correction|fix|adjustment|edit),
      auto level, glow up, freshen up, make (it|them) usable, freshen (it|them) up, refine,
      clean the (image|photo|picture), auto everything, magic wand, one click (fix|enhance), 美化, 优化, 增强, 好看,
      漂亮, 润色, 精修, 修图, 自动(调整|调色|修正), 智能(优化|增强), 更好, 出片, 修好看, 美化美化, 基础(调色|修图|调整),
      高级感, 有质感, 质感好, 上镜, 专业, 智能修图, 自动修, 高级, 有档次, 上档次, 调个好看的(色|颜色|色调), 最佳化,
      自动调[一下|下], 一键修, 自动校[一下|下], 曝光自动, 自动曝光, 自动增强, 自动优化, 自动美化, 润(个|一下|下|润)色,
      美一美, 一键(出片|调色|修图|优化)
    allows: auto, automatic, <photo>, 智能, 更, 一键
  - level: strength
    says: lighting, light, exposure, levels, quality, tones, 光线, 曝光, 画质, 光影, 明暗
    beside: fix, correct, improve, balance, even out, optimize, better, 修正, 校正, 改善, 优化, 修复, 纠正
    never: [too, plain]
    allows: problem, issue, bad, poor, 问题
  - level: strength
    says: brightness, contrast, 亮度, 对比度
    beside: fix, correct, balance, 校正, 修正
    never: [too, plain]
  - level: strength
    faults: >-
      (bad|poor|terrible|uneven) (lighting|light|quality), (lighting|light|quality) is (bad|poor|terrible|off),
      lighting (is|s) uneven, (exposure|brightness) (is|looks) (off|wrong), (画质|光线)[太|很|有点|比较](差|不好|不行),
      光线不均[匀], (曝光|亮度|明暗)[有点|都](不对|不太对|不准|有问题)
  - level: strength
    says: (enhance|increase|boost|raise) [the] [photo|image|picture] quality, (提升|提高|增强)画质, 画质(提升|提高|增强)
  - level: strength
    says: >-
      <fix>, more natural, do your best, whatever looks best, make the best of (it|them), see what you can do,
      tart (it|them) up, smarten (it|them) up, gussy (it|them) up, (a|the) once over, some tlc, quick pass,
      (修|处理|弄|调|p|调整|救|修复|改善)[一]下, 修修, 自然, 修一修, 调调色, (颜色|色调|效果)[也|都]不好看,
      怎么好看怎么来, (调|修)(个|一下|下)(色|图|片), 修修图, 修片, 快修, 粗修, 简修, 初修, 捯饬[捯饬], 拾掇[拾掇],
      收拾收拾, 提(提|点|个)神, 像样, 拿得出手, 耐看, 养眼, 顺眼, 精致, 高大上
    never: [region, thing]
    alone: true
  - params: {dehaze: true}
    level: strength
    says: >-
      dehaze, defog, de haze, cut through the (haze|fog|mist), clear the air, anti haze, defogging, unfog, demist,
      lift the (haze|fog|mist), burn off the (haze|fog|mist), 去雾, 除雾, 去灰, 去朦胧, 除霾, 去霾, 除雾霾, 透雾,
      (去|除)(点|去)(雾|霾|朦胧), 去雾气, 祛雾, 破雾
    faults: >-
      haze, hazy, haziness, fog, foggy, mist, misty, smog, smoggy, milky, veil, smoky, fogged [up], steamed up,
      misted [up], atmospheric haze, 雾, 雾气, 雾霾, 霾, 雾蒙蒙, 起雾, 雾感, 雾茫茫, 白蒙蒙, 雾气[很|太|好]重,
      雾[很|太|好]大, 雾(朦朦|沉沉|气腾腾|蒙蒙一片), [像](蒙|罩|隔)(了|着)[一]层雾, 薄雾, 灰霾, 水汽
    allows: clear
