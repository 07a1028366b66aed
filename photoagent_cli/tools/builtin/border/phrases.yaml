only_changes: frame
if_framed: {inside: true}
examples:
  - [add a 40 px white border, 加 40 像素白边]
  - [round the corners, 加圆角]
  - [crop to a circle, 裁成圆形]
edits:
  - says: >-
      border, bordered, (a|an|picture|photo|thin|thick|white|black|simple) frame, frame (it|them|these), framed, mat,
      matting, keyline, outline, stroke, rim, ring, polaroid [style] (frame|border), line around,
      (frame|frames) (around|round), frame in, (thin|fine) (line|edge) [round], line round, passe partout, passepartout,
      mount board, edging, hairline (rule|border), 边框, 相框, 画框, 外框, 描边, 镶边, 包边, 边线,
      拍立得(边框|相框|白边), 卡纸边, 卡纸, 衬边, 包边框, (留|围|加)一圈白[边],
      (镶|包|描|勾|滚|围|裱|套|装)(个|上|一下|下|条|道|一道|一条|一圈)(边|框), 裱框, 装框, 裱起来, 框起来, 外边框, 边条,
      轮廓线, 框线
    params: {width: 3%}
    takes: {color: color, length: width}
    never: [quote, caption, ratio, width_height, goods]
    adds: true
    allows: &around >-
      around, all around, round the (edge|outside), (each|every|all|all four) (side|edge), edge, wide, width, thickness,
      solid, plain, simple, even, gallery, classic, clean, leave, color, colored, line, like a polaroid, outer, outside,
      surround, surrounding, uniform, equal, neat, crisp, elegant, minimal, minimalist, museum, print, px wide,
      on all sides, each one, inner, inside, inset, wrap, wrapped, enclose, encase, edge it, run, 四周, 一圈, 圈, 宽,
      宽度, 留, 围, 外面, 周围, 颜色, 纯色, 简约, 线, 像拍立得, 外侧, 外围, 等宽, 均匀, 简单, 极简, 装裱, 包一圈, 镶,
      拍立得, 描, 勾, 倒, outside, 一(道|条|层|溜), 道, 条, 包, 包上, 裹, 套, 滚, 围上, 镶上, 外头, 外边, 外圈, 四边,
      四面, 整圈, 边儿
    options: &weights
      - {says: "white frame, (留|围|加)一圈白[边]", params: {color: white}}
      - {says: black frame, params: {color: black}}
      - says: >-
          thin, thin frame, narrow, fine, slim, hairline, small, keyline, pencil thin, 细, 窄, 细细, 极细, 纤细,
          not too (thick|wide), (别|不要)太(粗|宽)
        params: {width: 1%}
      - says: >-
          thick, thick frame, fat, broad, big, chunky, generous, extra wide, 粗, 厚, 宽大, 厚重, 粗粗,
          宽(一点|一些|点|些)
        params: {width: 8%}
  - says: 边, 框
    params: {width: 3%}
    takes: {color: color, length: width}
    needs: [add|color|length]
    never: [quote, caption, ratio, width_height, goods]
    allows: *around
    options: *weights
  - says: thicker, wider, bigger, too thin, 粗, 宽, 加粗, 加宽, 太细
    amends: width
    allows: border, frame, 边框, 边
    options: [{says: "thicker, wider, bigger, too thin, 粗, 宽, 加粗, 加宽, 太细", times: {width: 1.6}}]
  - says: thinner, narrower, smaller, too (thick|wide), 细, 窄, 太粗, 太宽
    amends: width
    allows: border, frame, 边框, 边
    options: [{says: "thinner, narrower, smaller, too (thick|wide), 细, 窄, 太粗, 太宽", times: {width: 0.6}}]
  - says: >-
      round [off] the (corners|edges) [off], corners (rounded|round), (corner|border) radius, rounded, radius,
      soften the corners, make (them|the corners) round, (rounded|round|soft|curved) corner, (rounded|curved) edge,
      squircle, pill shaped corners, (knock|take|file|sand) the (sharp corners|corners) off, (curve|radius) the corners,
      no (sharp|square|pointy) corners, 圆角, 倒角, 倒圆角, (四个角|四角|边角|角)[都][弄|改|做|修|切|变][成]圆[润|角],
      倒[个]圆角, (切|修|磨|倒|做|打)(个|一下|下)圆角, 圆(个|一下)角, 圆边, 圆弧角, 弧形角, r角,
      (四个角|四角|边角|棱角|直角|尖角)[都|给我|帮我][磨|倒|打磨|弄|修|切|改|做][得|成](圆润|圆滑|圆弧|弧形|圆)
    params: {radius: 6%}
    takes: {length: radius}
    allows: >-
      radius, rectangle, <degree>, <transparent>, crop, cut, corner, 半径, 矩形, 切, 裁, 效果, 倒
  - says: >-
      circle, circular, round, round (avatar|crop), 圆形, 圆, 圆的, 正圆, 圆图, 圆形头像, 切圆, 裁圆, 剪圆, 圆圆,
      圆形状, 正圆形, 圆片, 圆饼, 抠圆
    params: {shape: circle}
    takes: {color: color}
    never: [quote, caption]
    allows: >-
      crop, crop to, cut, cut out, mask, clip, shape, shaped, avatar, profile, <transparent>, border, ring, outline, 裁,
      裁剪, 剪, 切, 裁切, 抠, 形状, 边, 描边, 边框, 遮罩, 蒙版
  - says: rounded (border|frame), 圆角(边框|相框|描边)
    params: {width: 3%, radius: 6%}
    takes: {color: color, length: width}
    allows: *around
    options: *weights
    preferred: true
