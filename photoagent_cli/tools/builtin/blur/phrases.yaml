examples:
  - [blur the background, 背景虚化]
edits:
  - level: strength
    says: >-
      blur, blur out, blurrier, gaussian blur, defocus, soft focus, soften, gaussian, blurred out, frosted,
      frosted glass, blurred version, throw (it|them) out of focus, fuzz out, blurify, melt away, smudge out,
      虚化, 高斯模糊, 柔化, 柔焦, 模糊化, 虚掉, 模糊掉, 模糊处理, 朦胧, 毛玻璃, 磨砂, 打虚, 打糊, 弄糊, 糊化, 虚化掉,
      虚(个|一下|下|点)化, 虚一虚, 虚虚, 糊一糊, 做虚, 调虚, 弄虚, 搞虚, 化开, 柔一柔, 雾化, 朦胧化
    high: blurry, blurred, fuzzy, 模糊, 虚
    names: blurriness, 模糊度
    allows: >-
      soft,
      behind [the|my] (him|her|them|me|us|man|woman|couple|person|people|subject|girl|boy|child|children|kids|dog|cat|product),
      like a (dslr|real camera|pro camera), dslr, whatever (is|s) behind, 像单反
  - level: strength
    says: out of focus, softer, less (distracting|busy)
    beside: background, backdrop
    params: {region: background}
    needs: [make|wish]
  - params: {region: background}
    level: strength
    says: >-
      bokeh, (shallow|less) depth of field, depth of field, portrait mode, (wide|large) aperture, lens blur,
      background separation, creamy background, [more] separation from the background, subject separation,
      (creamy|buttery|dreamy|soft|smooth|nice) bokeh, (shallow|thin) (dof|focus), dof, wide open look, fake bokeh, 景深,
      浅景深, 大光圈, 人像模式, 散景, 焦外, 奶油般虚化, 单反, 刀锐奶化, 空气切割[感], 奶油(焦外|虚化), 前实后虚,
      人实景虚
  - params: {region: background}
    level: strength
    says: stand out, 突出, 凸显
    takes: {goods: null}
    needs: [goods]
  - params: {region: background}
    level: strength
    faults: busy, distracting, cluttered, messy, 乱, 杂, 杂乱
    beside: background, backdrop, 背景
    needs: [too|state]
  - {params: {strength: 10}, level: strength, low: "sharp, sharpness, crisp, 锐, 锐利, 锐度", needs: [down|too]}
