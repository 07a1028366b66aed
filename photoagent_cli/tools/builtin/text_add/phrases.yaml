distinct_by: [text]
examples:
  - [add the watermark "Sample", 加水印“样品”]
  - [add a red price tag saying $19.99 top left, 左上角加红色价格标签“¥99”]
edits:
  - says: &text >-
      <quote>, text, caption, watermark, title, label, signature, write, wording, words, emblazon, inscribe,
      letter (it|them), strapline, tagline, slogan, 文字, 水印, 标题, 文案, 字幕, 署名, 字, 写, 写上, 文本, 签名, 落款,
      署(个|上|一下|下)名, 签(个|上)字, 落(个|上)款, 题(个|上)字, 打(个|上)字, 配(个|上|句|一句)(字|文), 标语, 口号,
      广告语
    takes: {quote: text, position: position, color: color, font_file: font, opacity: opacity, share: size}
    allows: &writing >-
      <saying>, says, say, read, stamp, print, type, overlay, sign, font, letters, lettering, color, colored, copyright,
      credit, name, <corner>, date, size, mark, line, notice, along, slap, stick, word, handle,
      my (name|handle|website|url|shop name|brand), price, near, inside, headline, heading, footer, header, credit line,
      byline, attribution, sign off, mark them, brand them, simple, elegant, plain, neat, edge, overlaid, underneath,
      below it, note, message, phrase, tag, each one, (shop|store|studio|brand|business|company) name, pop, whack,
      surname, plonk, plaster, splash, scrawl, imprint, emboss, affix, tuck, wording, the phrase, copy, 大小, 字体,
      颜色, 字号, 标注, 标上, 标, 内容, 一行, 行, (几|两|三|四|五|六)个字, 字样, 一句, 句, 印, 版权, 店名, 名字, 价格,
      统一, 页脚, 落款, 简洁, 显示, 注明, 标明, 备注, 说明, 文字说明, 提示, 签名, 店铺名, 站名, 校名, 品牌名, 工作室名,
      网站名, 公司名, 大字, 小字, (几|两|三|四|五|六)个(大|小)字, 个字, 满屏铺, 新人名字, 图片来源, 版本号, 字写, 改写,
      over the top [of each], writing, 多铺几个, 多打几个, 戳, 怼, 甩, 敲, 敲上, 码上, 压上, 烙上, 刻上, 挂, 注上, 角落,
      角落里, 边角, 一排, 一串, 一段, 一列, 这句话, 这几个字, 这行字, 这句, (七|八|九|十)个字, 一个字, 艺术字, 防盗,
      昵称, 账号, 网名, 来源, 出处
    never: [image_file]
    adds: true
    options: &lettering
      - {says: "big, large, bigger, larger, prominent, 大, 大号, 放大, 大字, 醒目, 大大, 显眼", times: {size: 1.6}}
      - {says: "huge, giant, 超大", times: {size: 2.5}}
      - says: >-
          small, smaller, tiny, little, discreet, unobtrusive, not too (big|large), inconspicuous, understated,
          not too (obvious|prominent|loud), 小, 小号, 缩小, 小字, 小小, 低调, (别|不要)太大,
          (别|不要|不用)太(显眼|抢眼|醒目|招摇|突兀), 不起眼, 不显眼, 含蓄
        times: {size: 0.7}
      - {says: "too (small|tiny), 太小", times: {size: 1.6}}
      - {says: "too (big|large), 太大", times: {size: 0.7}}
      - says: >-
          (semi|half|slightly) transparent, semitransparent, translucent, see through, [more] transparent, faint,
          faintly, fainter, subtle, low opacity, barely (visible|there|noticeable), very light, ghosted,
          半透明, 透明, 淡, 淡淡, 浅浅, 若隐若现, 不要太明显, 别太明显, (很|非常|特别)淡, 不抢眼, 不要抢眼, 不影响画面
        params: {opacity: 0.5}
      - says: >-
          (too|a bit|a little) (faint|transparent), less transparent, [too] hard to (see|read), 太淡了, (有点|有些)淡,
          不够明显, 看不清
        params: {opacity: 1}
      - {says: "opaque, solid, 不透明", params: {opacity: 1}}
      - says: >-
          tile, tiled, repeat, repeated, repeating, repeatedly, all over,
          across the (whole|entire) (image|photo|picture), diagonal, diagonally, wall to wall, in a grid, in a pattern,
          criss cross, edge to edge, tiled across, repeated (across|over), across each [one], 平铺, 铺满, 满屏, 全屏,
          满图, 重复, 斜着, 斜向, 打满, 全图平铺, 铺满全图, 密密麻麻, 满版, 全画面, 满屏铺, 满画面, 整个画面,
          (加|贴|盖|印|写|布|放)满, 到处, everywhere, over the (whole|entire) (image|photo|picture)
        params: {tile: true}
      - {says: "bold, 粗体, 加粗", params: {font: bold}}
      - {says: "(black|dark) (outline|stroke), 黑[色]描边, 黑边", params: {outline: black}}
      - {says: "white (outline|stroke), 白[色]描边", params: {outline: white}}
      - {says: "outline, outlined, stroke, 描边", params: {outline: contrast}}
    unless: [text]
    ask: &what ["What should it say? Put the words in quotation marks.", "要写什么内容？请把文字放在引号里。"]
  - says: >-
      (stamp|print|write|overlay|put|show|label (them|each|each one) with|caption (them|each|each one) with|watermark (them|each) with) [the|its|their] (file name|filename),
      [use|with] [the|its|their|each] (file name|filename) as [a|the] (caption|label|watermark|title|text),
      (caption|label|watermark) (of|showing) [the|its|their] (file name|filename),
      (its|their|the) (file name|filename) (written|printed|stamped|shown),
      (label|caption|stamp|mark) (them|each|each one) with (its|their) [own] (file name|filename),
      (印|写|标|打|标注)上(文件名), 文件名(印|写|标|打)(在|到)
    params: {text: "${stem}"}
    takes: &placed {position: position, color: color}
    allows: *writing
    options: *lettering
  - says: >-
      (stamp|print|write|overlay|imprint) [the|its|their] (date|date taken|capture date), (a|with) date stamp,
      (put|add|show) the (shoot|shooting|capture) date,
      (印|写|标|打|加)[上|个](拍摄日期|拍摄时间|日期水印|时间水印|时间戳), (印|标)上日期,
      (拍摄日期|拍摄时间)(印|写|标|打)(在|到)
    params: {text: "${date}"}
    takes: *placed
    never: [renaming, remove]
    allows: *writing
    options: *lettering
  # The colour that is said beside a badge is the badge's, and "white text" that of its letters.
  - says: &badge >-
      badge, tag, price tag, price (label|sticker|badge), sticker, banner, ribbon, pill, label, bubble, chip, lozenge,
      (on|in) a box, (in|inside|on) a [small|big] circle, circle, starburst, burst, flash, roundel, flag, callout, box,
      标签, 角标, 价签, 价格标签, 价格牌, 徽章, 贴纸, 标牌, 促销标, 小标, 色块, 胶囊, 底框, 横幅, 的标, 底, 圆圈, 圆底,
      爆炸贴, 框, 方框, 圆章, 印章, 标贴, 章, 图章, 戳
    params: {background: "#d7141e"}
    takes: {quote: text, position: position, text_color: color, color: background, font_file: font, opacity: opacity, share: size}
    needs: [quote]
    never: [image_file]
    allows: &badging >-
      <saying>, <caption>, says, say, read, font, letters, lettering, color, colored, <corner>, size, along, slap,
      stick, price, sale, promo, discount, shaped, shape, background, 字体, 颜色, 标, 内容, 字样, 价格, 促销, 形, 形状,
      背景, writing, 一条, 一块, 打折, 折扣, 优惠, 活动, 特价
    adds: true
    options:
      - {says: "pill, lozenge, capsule, chip, rounded, 胶囊, 圆角, 椭圆", params: {shape: pill}}
      - says: round, circle, circular, bubble, (in|inside|on) a [small|big] circle, 圆形, 圆, 圆圈, 圆底
        params: {shape: circle}
      - {says: "box, (on|in) a box, rectangle, rectangular, square, 方形, 矩形, 方块", params: {shape: box}}
      - {says: "big, large, bigger, larger, prominent, too small, 大, 醒目, 显眼, 太小", times: {size: 1.6}}
      - {says: "small, smaller, tiny, little, too (big|large), 小, 太大", times: {size: 0.7}}
      - {says: "bold, 粗体, 加粗", params: {font: bold}}
  - says: badge, price tag, price (label|sticker|badge), 角标, 价签, 价格标签
    takes: {position: position, color: background}
    needs: [add]
    never: [image_file, quote, sheet_file]
    allows: *badging
    ask: *what
  - says: &column <column>
    takes: {sheet_file: null, column: text, position: position, color: color}
    needs: [sheet_file]
    never: [renaming]
    allows: &sheet >-
      <saying>, <caption>, <corner>, column, field, sheet, spreadsheet, print, overlay, stamp, according to, listed,
      each one, 列, 一列, 表格, 表, 根据, 标, 标上, 印, 字段, 读, 读取, 取, 对应, 对应的, pop, pull, read
  - says: *badge
    params: {background: "#d7141e"}
    takes: {sheet_file: null, column: text, position: position, color: background}
    needs: [sheet_file, column]
    never: [renaming]
    allows: *sheet
    preferred: true
  - says: number (each|every|the) (photo|image|picture) in, (标|印|写|打)[上](序号|编号), (序号|编号)(写|标|印)在
    params: {text: "${index}"}
    takes: *placed
    allows: *writing
    options: *lettering
