distinct_by: [from, target]
spares: keep
examples:
  - [change the red jacket to navy, 把红色外套换成藏青]
  - ["make these in navy, sage and burgundy", 出藏青、墨绿、酒红三个颜色]
edits:
  # "Make the photo blue" may mean a tint as well as a new colour.
  - says: photo, picture, image, 照片, 图片, 画面
    takes: {color: null}
    needs: [color, make|change|to]
    never: [add, remove, tone, up, down, too, degree, link]
    preferred: true
    ask: ["Should the product be recoloured, or the whole photo tinted?", "是给商品换色，还是给整张照片加色调？"]
  - says: <color>
    takes: {old_color: from, colors: to, garment: target, goods: null}
    needs: [colors, make|change|to|recoloring|wish]
    never: [add, remove, too, tone, up, down, degree]
    allows: &recolor >-
      <recoloring>, same, the same, color, colored, shade, variant, variation, option, mock up, mockup,
      mock (it|them|these|those) up, generate, create, produce,
      (two|three|four|five|six) (colors|versions|variants|colorways), sell, comes in, available, offer, stock, see,
      brand color, all (two|three|four|five|six), icon, respray, spray, repaint, reskin, restain, finish, shown,
      offered, new, extra, 颜色, 色, 三个, 两个, 三种, 两种, 几种, 几个, 四种, 四个, 件, 这件, 这个, 这款, 这双, 这条,
      这只, 一张, 生成, 同款, 色号, 看看, 各[出|来|做]一(张|版), 品牌色, 五个, 六个, 五种, 六种, 长啥样, 什么样子, 看下,
      看一下, 再生成, 同一款, 图标, 两张, 三张, 四张, 两版, 三版, 漆成, 喷成, 刷, 涂, 染一下, 上成, 车漆, 款式, 色款,
      新色, 配色方案, 主色, 主色调, 效果图, 那件, 那款, 那个, (两|三|四|五|六)(套|款|色)
  - says: <color>
    takes: {old_color: from, colors: to, thing: target}
    needs: [colors, thing, make|change|to|recoloring]
    never: [add, remove, too, tone, up, down, region, goods, sky]
    allows: *recolor
  - says: <color>
    beside: in
    takes: {colors: to, garment: target, goods: null}
    needs: [colors, photo|goods]
    never: [add, remove, too, tone, up, down]
    allows: *recolor
  - says: <color>
    amends: to
    takes: {colors: to}
    needs: [colors]
    never: [add, too, tone, up, down, degree]
    allows: *recolor
  - {says: <color>, amends: to, takes: {colors: to}, needs: [colors, also], allows: *recolor}
  - amends: to
    follows: true
    shades: to
    says: lighter, paler
    less: darker, deeper
    high: light, pale, 浅, 淡
    low: dark, deep, 深
    allows: color, shade, 颜色
    never: [photo, also]
  - says: <image_file>
    beside: swatch, <recoloring>, 色卡, 色样
    takes: {image_file: to, garment: target, goods: null}
    allows: color, match, fabric, 颜色
  - says: <image_file>
    beside: (same|the same) color as, color (of|from|in), match, 的颜色, 同色, 按, 照, 参照
    takes: {image_file: to, garment: target, goods: null}
    needs: [goods|garment|change]
    allows: color, 颜色
    preferred: true
  - says: <recoloring>, color, 颜色
    takes: {goods: null}
    needs: [change|recoloring]
    allows: different, another, other, 别的, 其他, 看看
    ask: ["To which colour?", "要换成什么颜色？"]
  - says: texture, fabric texture, weave, folds, creases, shading, 纹理, 质感, 褶皱, 材质, 光影
    needs: [keep|alter]
    only_with: []
    changed_by: [blur, style_transfer]
    allows: <keep>, <not>, <alter>, fabric, original, 面料, 布料, 原来, 原有
  - says: <color>
    takes: {old_color: from, colors: to, thing: target}
    needs: [colors, part, wish]
    never: [add, remove, too, tone, up, down, region, caption]
