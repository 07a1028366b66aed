rivals: [[color, gradient, image, blur, prompt]]
replaces: [remove_background]
takes_over: {remove_background: [model, mask, target]}
only_changes: background
examples:
  - [white background, 换白底]
edits:
  - says: &background >-
      background, back ground, backdrop, bg, behind (it|them|the product|the item|the subject),
      behind (everything|the products|the items|these), back wall, (studio|backdrop|background) paper,
      wall behind [it|them], backcloth, back cloth, backing, 背景, 底, 底色, 背景色, 背景[的]颜色, 底图, 背景布, 背景墙,
      背景板, 衬底, 底板, 打底, 背静, 后面的背景, 背景底色, 底子, 背景纸, 后面的墙, 背景墙面, 底儿, 后景, 背景儿,
      背景底, 背景面, 后头的背景, 幕布, 底布, 衬布, 底纸
    takes: {old_color: null, colors: color, goods: null, description: null}
    needs: [colors]
    never: [too, tone, up, down]
    allows: &plain >-
      <remove>, cut out, cutout, solid, plain, pure, clean, simple, flat, uniform, seamless, studio, color, colored,
      new, against, wall, [too|so] (messy|busy|cluttered|ugly|distracting),
      behind [the] (person|woman|man|girl|boy|couple|model|subject|product), behind, infinity, sweep, paper, neutral, bright, crisp,
      completely, fully, totally, the same, same, consistent, matching, sit, float, isolated, isolate, fill, brand,
      brand color, company, dirty, grubby, stained, creased, wrinkled, uneven, patchy, ugly, boring, horrible, awful,
      current, existing, old, proper, real, true, perfectly, uniformly, professional, catalog, muslin, canvas,
      like a studio shot, studio shot, to match (our|my|the) (site|website|brand|theme), cyclorama, infinity curve,
      lightbox, ecommerce style, catalog style, festive, carpet, floor, table, sheet, duvet, hex, icon, blow out,
      blown out, bleach, flood, spotless, pristine, immaculate, [太|很|有点|比较](乱|杂|杂乱|丑|脏), 这个, 纯色, 颜色,
      干净, 统一, 抠图, 抠出, 抠出来, 抠, 纯, 影棚, 棚拍, 简洁, 简单, 素, 同一个, 一致, 填, 填充, 品牌色, 上面, 脏, 旧,
      原来的, 现在的, 难看, 不好看, 均匀, 专业, 标准, 正规, 无缝, 无影, 电商风, 棚拍感, 纯净, 干干净净, 乱七八糟, 墙,
      地板, 桌面, 填成, 图标, 刷, 涂, 铺, 铺上, 刷上, 涂上, 漆成, 垫底, 衬着, 清爽, 清清爽爽, 素净, 利落, 整洁, 单色,
      一色, 纯纯, 大
  - says: <against>
    takes: {colors_under: color, goods: null}
    needs: [colors_under]
    never: [remove, too, tone, up, down]
    allows: isolate, cut out, cutout, drop
    preferred: true
  - {says: "whiten, whiter", beside: *background, params: {color: white}, allows: "clean, pure, white"}
  - says: >-
      gradient, ombre, (fade|fading) (background|backdrop), fade behind (it|them), fade (background|backdrop),
      blend (background|backdrop), 渐变, 渐变色, 渐层
    takes: {stops_of_color: gradient, goods: null}
    allows: >-
      background, backdrop, bg, <remove>, soft, smooth, subtle, color, colored, new, behind, fading, going, 背景, 底,
      底色, 背景色, 抠图, 过渡, 柔和
    options:
      - {says: "horizontal, left to right, 水平, 横向, 左右, 从左到右", params: {direction: horizontal}}
      - {says: "vertical, top to bottom, 垂直, 纵向, 上下, 从上到下", params: {direction: vertical}}
      - {says: "diagonal, 对角, 斜向", params: {direction: diagonal}}
      - {says: "radial, circular, 径向", params: {direction: radial}}
    unless: [gradient]
    ask: ["A gradient in which colours?", "渐变用哪几种颜色？"]
  - {says: *background, takes: {image_file: image, goods: null}, needs: [image_file], never: [remove], allows: *plain}
  - says: *background
    takes: {old_color: null, description: null, rest: prompt}
    needs: [rest, change|to|generate|instead]
    never: [remove, too, up, down, keep]
    allows: new, 新
  - says: *background
    takes: {goods: null, rest: prompt}
    needs: [rest]
    beside: put, place, add, use
    never: [remove, link]
  - beside: *background
    amends: color
    shades: color
    says: lighter, lighten, brighter, brighten, paler, 提亮
    less: darker, darken, deeper, 压暗, 加深
    high: light, bright, pale, 亮, 浅, 淡
    low: dark, deep, 暗, 深
    allows: color, 颜色
  - says: *background
    needs: [change|keep|alter|revert]
    keeps: background
    changed_by: [remove_background, replace_background, image_restore]
    allows: new, different, another, something else, original, solid, plain, color, neutral, 新, 纯色, 颜色, 原, 原来
    ask: ["What should the background be: a colour, a gradient or a picture file?", "背景要换成什么：颜色、渐变，还是图片文件？"]
    choices: [[white background, 换白底], [light grey background, 换浅灰色背景], [transparent background, 透明背景], [blur the background, 背景虚化]]
  - says: *background
    beside: (our|my|the) (brand|company|house) color, [我们|我们的|我的|公司][的](品牌色|主题色)
    never: [color]
    preferred: true
    ask: ["Which colour is that, such as #1890ff?", "是哪个颜色？比如 #1890ff。"]
  - says: behind, 后面, 背后
    takes: {colors: color, goods: null}
    needs: [colors, goods]
    never: [remove, too, tone]
    allows: *plain
  - says: <solid>
    takes: {colors: color}
    needs: [colors]
    never: [make, change, goods, recoloring, tone, photo, quote, caption]
  - says: <solid>
    beside: 换, 换成, 换为, 换个
    takes: {colors: color}
    needs: [colors, change]
    never: [goods, recoloring, tone, quote, caption]
  - says: <image_file>
    beside: on, onto, in front of
    takes: {image_file: image, goods: null}
    needs: [pronoun|goods|make, against]
    never: [caption, add, place]
    allows: drop, composite, <make>
    preferred: true
  - says: white, 白色
    params: {color: white}
    never:
      [make, change, to, wish, goods, photo, add, remove, instead, degree, up, down, too, state, keep, not, isnt, fix]
