distinct_by: [text]
edits:
  - says: <quote>, text, caption, watermark, title, label, signature, write, wording, words, 文字, 水印, 标题, 文案, 字幕, 署名, 字, 写, 写上, 文本
    takes: {quote: text, position: position, color: color, font_file: font, opacity: opacity, share: size}
    allows: >-
      <saying>, says, say, read, stamp, print, type, overlay, sign, font, letters, lettering, color, copyright, name, <corner>, date, banner, size, 大小,
      字体, 标签, 颜色, 字号, 标注, 标上, 内容, 一行, 行, (几|两|三|四|五|六)个字, 字样, 一句, 句
    never: [image_file]
    adds: true
    options:
      - {says: "big, large, bigger, larger, 大, 大号, 放大, 大字, 醒目", times: {size: 1.6}}
      - {says: "huge, giant, 超大", times: {size: 2.5}}
      - {says: "small, smaller, tiny, discreet, 小, 小号, 缩小, 小字", times: {size: 0.7}}
      - {says: "too (small|tiny), 太小", times: {size: 1.6}}
      - {says: "too (big|large), 太大", times: {size: 0.7}}
      - {says: "semi transparent, semitransparent, translucent, [more] transparent, faint, fainter, subtle, 半透明, 透明, 淡, 淡淡", params: {opacity: 0.5}}
      - {says: "(too|a bit|a little) (faint|transparent), less transparent, [too] hard to (see|read), 太淡了, (有点|有些)淡, 不够明显, 看不清", params: {opacity: 1}}
      - {says: "opaque, solid, 不透明", params: {opacity: 1}}
      - {says: "tile, tiled, repeat, repeated, repeating, all over, across the (whole|entire) (image|photo|picture), diagonal, diagonally, 平铺, 铺满, 满屏, 全屏, 重复", params: {tile: true}}
      - {says: "bold, 粗体, 加粗", params: {font: bold}}
      - {says: "(black|dark) (outline|stroke), 黑[色]描边, 黑边", params: {outline: black}}
      - {says: "white (outline|stroke), 白[色]描边", params: {outline: white}}
      - {says: "outline, outlined, stroke, 描边", params: {outline: contrast}}
    unless: [text]
    ask: ["What should it say? Put the words in quotation marks.", "要写什么内容？请把文字放在引号里。"]
