rivals: [[style, reference, prompt]]
examples:
  - [pencil sketch, 素描]
  - [watercolour, 水彩]
edits:
  - params: {style: flat}
    level: strength
    says: >-
      flat (illustration|design|art|style), illustration, illustrated, vector (art|style|illustration), posterize,
      vector, vector ish, vectory, flat and vector [ish], 扁平, 扁平化, 插画
    allows: &art >-
      art, artwork, painting, painted, drawing, drawn, stylize, draw, 画, 艺术, 手绘, 一幅, 绘画, 画作, 画儿, 画法,
      笔触, 笔法, 画出来, 绘, 绘制, 质感
  - params: {style: sketch}
    level: strength
    allows: *art
    says: >-
      sketch, pencil, pencil drawing, line (art|drawing), drawing, pen and ink, line sketch, hand drawn, graphite,
      outline drawing, coloring (book|page), charcoal (sketch|drawing), sketchy, sketchify, penciled, 素描, 铅笔, 线稿,
      速写, 手绘, 炭笔, 简笔画, 钢笔画, 线描, 勾线, 涂色稿, 铅笔(画|稿|素描), 素描(画|稿), 白描, 草稿风, 线条画
  - params: {style: watercolor}
    level: strength
    allows: *art
    says: watercolor, water [color] painting, aquarelle, painterly watercolor, 水彩
  - params: {style: oil}
    level: strength
    allows: *art
    says: >-
      oil, oil paint, painting, painterly, impasto, canvas painting, acrylic, painter, painted (look|effect), 油画,
      厚涂, 丙烯
  - params: {style: comic}
    level: strength
    allows: *art
    says: >-
      comic, comic book, cartoon, cartoonish, cartoonize, cartoonify, toon, manga, anime, graphic novel, cel shaded,
      cell shaded, comic bookify, comicify, comic strip, toonify, cartoony, 漫画, 卡通, 卡通化, 动漫, 二次元, 动画风,
      美漫, 日漫, 赛璐璐, 连环画, 漫改, 动画片, 卡通画, 漫画化, 动漫化, 番剧, 国漫, q版
  - says: <image_file>
    beside: style, look, like, copy, transfer, mimic, 风格, 模仿, 仿照, 仿色, 参考图, 仿
    takes: {image_file: reference}
    level: strength
    allows: color, tone, 色调, 颜色, 色
  - says: style, in the style of, 风格, 画风
    takes: {rest: prompt}
    needs: [rest]
    never: [remove]
