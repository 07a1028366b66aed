rivals: [[long_edge, short_edge, scale, width], [long_edge, short_edge, scale, height]]
only_changes: frame
adds_up: [scale]
examples:
  - [crop to 4:5, 裁成 4:5]
  - [resize to 1600 px, 长边缩到 1600 像素]
  - [pad to a square, 补边成正方形]
  - [trim the empty margins, 裁掉四周空白]
edits:
  - says: <width_height>
    takes: {width_height: width height}
    allows: &sizing >-
      crop, resize, re size, scale, rescale, size, sized, dimension, resolution, trim, cut, shrink, downsize, downscale,
      downsample, resample, reduce, down, up, too (big|large), enlarge, upscale, export, save, output, pixels, px,
      aspect, aspect ratio, ratio, format, shape, canvas, portrait, landscape, vertical, horizontal, instagram,
      thumbnail, thumb, cover photo, banner, post, same, the same, uniform, consistent, exact, fixed, standardize,
      normalize, generate, create, produce, deliver, copy, variant, icon, favicon, avatar, preview, placeholder, tile,
      hero, header, card, responsive, srcset, breakpoint, print, <keep>, object fit, compress,
      (two|three|four) (sizes|widths|versions|crops), wallpaper, story, feed, orientation, paper, smaller,
      tiny, small, large, on the sides, on both sides,
      top and bottom, lqip, to fit, scaled to fit, poster, poster size, app icon, proportions, carousel, slide,
      apple touch icon, touch icon, profile (picture|photo|pic), listing, gallery, cover image, featured image,
      product grid, postcard, flyer, canvas print, enlargement, photo paper, frame size, display, monitor, tv,
      phone screen, tablet, strict, precise, final, target, overall size, pixel size, image size, ready, print ready,
      fit (in|into|inside|within), panoramic, cinema, cinemascope, anamorphic, banner shape, drop, come down, go down,
      bring down, take down, out, borderless, full bleed, strip, slice, panel, graphic, emoji, cover art, pin, set, big,
      medium, pano, panoramic crop, right size, current, original size, of current size, thumbs, peg, lock, nail,
      fix at, snap, conform, reformat, reshape, recrop, re crop, recut, rightsize, squeeze, squash, shave, chop, slim,
      knock down, bump, bump up, spit out, churn out, crank out, emit, render out, on the nose, dead on, native,
      intrinsic, rendered, viewport, slot, container, 太大, 封面, 裁, 裁剪, 剪裁, 裁切, 剪, 切, 截, 缩放, 缩, 缩小,
      放大, 压缩, 压, 尺寸, 大小, 分辨率, 解析度, 画素, 像素, 比例, 画幅, 宽高比, 长宽比, 宽高, 统一, 导出, 输出, 保存,
      存, 竖版, 横版, 竖图, 横图, 竖屏, 横屏, 竖, 横, 画布, 缩略图, 生成, 固定, 图标, 占位图, 预览图, 小图, 大图,
      轮播图, 横幅, 壁纸, (两|三|四|几)(个|种|档|套|份), 规格, 打印, 冲印, 相纸, 响应式, 抖音, 快手, 统一成, 等比,
      等比例, 按比例, 两边, 两侧, 上下, 左右两边, 洗, 洗成, 电影画幅, 头像,
      图片大小, 图片尺寸, 照片尺寸, 像素大小, 像素尺寸, 目标, 规定, 标准, 严格, 详情页, 详情图, 海报, 明信片, 屏幕,
      电脑, 桌面, 横向, 纵向, 竖向, 截取, 全景比例, 宽幅, 降, 塞, 裁方, 中图, 店招, 启动页, 尺码, 档, 分别, 画板, 构图,
      幅面, 宽高都, (两|三|四|五)档, 版本, 裁切版本, 锁定, 自动裁切, 裁法, 框里, 的框里, 留, 收, 收到, 限, 列, 卡片,
      小卡, 预览版, 都是, 原比例, 一块, 一套, 基础, 电影[那种][的], 宽画幅, 多余的部分, 多出来的部分, base,
      (on|for) each side, 每边, 等比缩小, 同样, 相同, 直径, diameter,
      (砍|削|干|怼|撑|扩|规范|规整|归一|归一化|对齐|抻)(到|至|成), (定|卡|锁|控)(在|到|成|为), 卡死, 锁死, 定死, 写死,
      钉死, 设死, (切|裁|剪)一刀, 裁一裁, 切一切, 缩一缩, 重采样, 重设, 重置尺寸, 改图, 切图尺寸, 整数, 正正好,
      不多不少, 严格按, 标准尺寸, 像素值, 像素点, 画面比例, 画面大小, 长宽, 长和宽, 宽和高, 纵横比, 按短边, 以短边为准,
      尺寸规格, 画面尺寸, 输出尺寸, 目标尺寸, 展示尺寸, 显示尺寸
    options: &modes
      - &pad
        says: >-
          pad, pad out, padding, letterbox, pillarbox, extend, bars,
          (without|no) (cropping|crop|cutting) [anything|anything off|them|it],
          without (cutting|cropping|losing) anything [off|out], pad (rather than|instead of|not) (crop|cropping),
          (add|with) (padding|bars|borders) (rather than|instead of) cropping, padded not (stretched|cropped),
          side bars, (without|no) (chopping|trimming|clipping) anything [off],
          with the (full|whole) (photo|picture|image) showing, uncropped, 补边, 填充, 留白, 加边, 扩展, 不裁剪, 不裁切,
          补, 边, 补齐, 补足, 扩, 补空白, 补色, 两边补色, 不够就补, (别|不要|不能)截断
        params: {mode: pad}
      - &white_pad {says: "(补|加|留)白边, 白边, 补白, (左右|上下|两边)(加|补)白", params: {mode: pad, color: white}}
      - says: >-
          fit, fit (it|them) (in|into|inside|within), fit (in|into|inside|within), contain, bounding box, box, 适应,
          放进, 装进, 塞进, 塞到, 缩进, 缩放进
        params: {mode: fit}
      - says: &at_most >-
          at most, max, maximum, (no|not|nothing) (more|larger|bigger|longer) than,
          (dont|do not|not|never|cant|must not|shouldnt) (exceed|go over|be over), up to, under, within, below,
          (less|smaller) than, or less, or smaller, limit, cap, capped, constrain, clamp, tops, <,
          no image [should be] over, (nothing|none) over, ceiling, (hard|upper|absolute) (limit|cap|max|maximum),
          at the (most|outside|very most), south of, (not|never) (to exceed|exceeding|above|over|beyond|past),
          or (under|below), max out at, top out at, 以内, 以下, 之内, 不超过, (不要|不能|别|不得|不)(超过|大于|超),
          小于, 最大, 最多, 限制, 上限, 封顶, 顶多, 至多, (撑死|顶天|顶破天|充其量|极限|约束|限定),
          (不要|不能|别|不得|不|不可以|不可|不许|不准|切勿|勿|不宜)(超出|高于|多于|大过|多过|宽过|高过|长过|过),
          (不可以|不可|不许|不准|切勿|勿|不宜)(超过|大于|超), 为限, 为上限, 往下, 之下, 范围内
        params: {mode: fit, enlarge: false}
      - &least
        says: >-
          at least, minimum, min, no (less|smaller) than, or (more|larger|bigger), 至少, 以上, 最小, 起码,
          (不|不能|不要|不得)(小于|低于|少于)
        params: {shrink: false}
      - {says: "(no|not) (wider|taller|higher) than, 最宽, 最高", params: {mode: fit, enlarge: false}}
      - {says: "fill, cover, crop to (fill|fit), 填满, 铺满", params: {mode: cover}}
      - &center {says: "center crop, centered crop, from the (center|middle), keep the (center|middle), (保留|留|取)中间, 居中裁剪, 居中裁, 中心裁剪, 从中间裁", params: {position: center}}
      - &top {says: "(keep|keeping) the top [of the (page|screenshot|image|photo|picture|frame)], (保留|留)图片上半[部分], 靠(顶部|上)对齐, (anchor|anchored|aligned|pin the crop|pinned) [to|at] [the] top, top (aligned|anchored), from the top, keep the (upper|top) (part|half), top crop, (保留|留)(上面|上部|顶部), 靠上, 顶部对齐, 保留上半[部分], 从(顶部|上面)[开始]", params: {position: top}}
      - &left {says: "keep the left [side], from the left [side], (anchor|anchored|aligned) [to|at] [the] left, (保留|留)左(边|侧), 靠左[保留]", params: {position: left}}
      - &right {says: "keep the right [side], from the right [side], (anchor|anchored|aligned) [to|at] [the] right, (保留|留)右(边|侧), 靠右[保留]", params: {position: right}}
      - &bottom {says: "(keep|keeping) the bottom, 靠(底部|下)对齐, (anchor|anchored|aligned) [to|at] [the] bottom, from the bottom, (保留|留)(下面|下部|底部), 靠下, 从(底部|下面)[开始]", params: {position: bottom}}
  - {says: <side>, takes: {width_height: width height}, needs: [width_height], allows: *sizing, options: *modes}
  - says: <width_height>
    beside: &padding >-
      pad, pad out, padding, letterbox, pillarbox, extend, borders, bars,
      fill [in] the (rest|gaps|sides|empty space|extra space), canvas,
      without (cutting|cropping|losing) anything [off|out], fill [in] the empty (sides|areas|parts|edges), empty sides,
      补边, 填充, 加边, 扩展, 补, 边, 填, 补齐, (不够|空白|多余|空出来|多出来|不足)[的](地方|部分|处), 多出来的,
      空出来的, 空的地方, (左右|上下|两边)(加|补)
    params: {mode: pad}
    takes: {width_height: width height, color: color}
    needs: [color]
    allows: *sizing
    options: [*least]
  - says: &wide wide, width, in width, across, w, <width>, fit to width, 宽, 宽度
    takes: {pixels: width, ratio: aspect}
    needs: [pixels]
    allows: *sizing
    options: &limits [&most {says: *at_most, params: {enlarge: false}}, *least]
  - says: >-
      (no|not|nothing) wider than, (nothing|none|no image|no photo) (should|must|can|may|is to) be wider than,
      (nothing|none) is wider than, (dont|do not|never) let (anything|them|any|it|any image) (be|go|get) wider than,
      (must|should|can) (not|never) be wider than, (mustnt|shouldnt|cant) be wider than, 最宽, 限宽
    takes: {pixels: width}
    needs: [pixels]
    allows: *sizing
    params: {enlarge: false}
  - says: >-
      (no|not|nothing) (taller|higher) than,
      (nothing|none|no image|no photo) (should|must|can|may|is to) be (taller|higher) than,
      (dont|do not|never) let (anything|them|any|it|any image) (be|go|get) (taller|higher) than,
      (must|should|can) (not|never) be (taller|higher) than, (mustnt|shouldnt|cant) be (taller|higher) than, 最高, 限高
    takes: {pixels: height}
    needs: [pixels]
    allows: *sizing
    params: {enlarge: false}
  - says: high, tall, height, in height, h, fit to height, 高, 高度
    takes: {pixels: height, ratio: aspect}
    needs: [pixels]
    allows: *sizing
    options: *limits
  - says: >-
      (long|longest|longer|largest|larger|biggest) (edge|side|dimension), (either|any) (side|dimension), long, 长边,
      最长边, 最大边, 边长, 最长[的][那][一][条](边|侧), (较长|长)的[那][一][条]边, 较长边, 大边, 单边, 任一边
    takes: {pixels: long_edge, ratio: aspect}
    needs: [pixels]
    allows: *sizing
    options: *limits
  - says: >-
      (short|shortest|shorter|smallest|smaller) (edge|side|dimension), 短边, 最短边, 最小边,
      最短[的][那][一][条](边|侧), (较短|短|窄)的[那][一][条]边, 较短边, 窄边长
    takes: {pixels: short_edge, ratio: aspect}
    needs: [pixels]
    allows: *sizing
    options: *limits
  - says: <ratio>, <pixels>
    takes: {ratio: aspect, pixels: long_edge}
    allows: *sizing
    options: [*most, *least, *center, *top, *left, *right, *bottom]
  - says: <ratio>
    beside: >-
      pad, pad out, padding, letterbox, pillarbox, extend, borders, bars, fit, fit (in|into|inside|within),
      (without|no) (cropping|crop|cutting) [anything|anything off|them|it],
      fill [in] the (rest|gaps|sides|empty space|extra space), pad (rather than|instead of|not) (crop|cropping),
      side bars, on the sides, (on|at) the top and bottom, 补边, 填充, 留白, 加边, 扩展, 不裁剪, 不裁切, (补|加|留)白边,
      白边, 补白, 补, 边, 填, 补齐, 扩, (不够|空白|多余|空出来|多出来|不足)[的](地方|部分|处), 补色,
      (左右|上下|两边)(加|补)
    params: {mode: pad}
    takes: {ratio: aspect, pixels: long_edge, color: color}
    allows: *sizing
    options: [*pad, *white_pad, *least]
  - says: &resize >-
      resize, re size, scale, rescale, scale down, shrink, downsize, downscale, size,
      (reduce|decrease) [the] (size|resolution|dimensions), 缩放, 缩小, 缩, 改小, 尺寸, 大小
    takes: {times: scale}
    needs: [times, to]
    never: [up]
    allows: down, reduce, original, 原来, 原图, 原, 等比, 等比例, 按比例, 每边, 边长
  - says: size, 尺寸, 大小
    takes: {times: scale}
    needs: [fraction]
    never: [up, down]
    allows: original, 原来, 原图, 原
  - says: resize, scale, rescale, 缩放
    takes: {times: scale}
    needs: [times]
    never: [up, down]
    allows: 等比, 等比例, 按比例
  - says: shrink, smaller, downsize, downscale, scale down, (reduce|decrease) [the] (size|resolution|dimensions), 缩小, 缩
    takes: {share_off: scale}
    needs: [share_off]
    allows: size, 尺寸, 大小, 等比, 等比例, 按比例, 每边, 边长
    never: [to]
  - says: <fraction>
    takes: {times: scale}
    needs: [make|to]
    allows: >-
      size, resolution, res, as (big|large), current, original, present, 大小, 尺寸, 原来, 每边, 边长
  - {says: *resize, takes: {pixels: long_edge}, needs: [pixels], allows: *sizing, options: *limits}
  - params: {scale: 0.5}
    says: >-
      smaller, shrink, downsize, downscale, scale down, halve, half [the] (size|resolution|res),
      (reduce|decrease|lower) [the] (size|resolution|dimensions), 缩小, 改小, 变小, 弄小, 缩小一半, 尺寸减半
    allows: size, dimension, resolution, too (big|large), <state>, <degree>, 尺寸, 太大, 等比, 等比例
    never: [percent, times]
  - {says: small, params: {scale: 0.5}, needs: [make|wish], never: [percent, times]}
  - says: thumbnail, thumb, 缩略图
    params: {long_edge: 400}
    allows: generate, create, small, 生成, 小
    alone: true
  - says: favicon, 网站图标
    params: {width: 48, height: 48, mode: pad}
    allows: generate, create, logo, icon, source, 生成, 图标
    alone: true
  - says: &resized small, smaller, big, bigger, large, larger, too (big|large|small), 小, 大, 太小, 太大
    amends: long_edge
    allows: size, 尺寸
    options: &resizing
      - {says: "small, smaller, too (big|large), 小, 太大", times: {long_edge: 0.75, width: 0.75, height: 0.75}}
      - {says: "big, bigger, large, larger, too small, 大, 太小", times: {long_edge: 1.25, width: 1.25, height: 1.25}}
  - {says: *resized, amends: width, allows: "size, 尺寸", options: *resizing}

  - says: >-
      (keep|keeping|maintain|maintaining|preserve|preserving|lock|retain|same) [the|their] [original|same] (aspect ratio|aspect|ratio|proportions),
      proportionally, proportional,
      (dont|do not|without|no) (stretch|distort|squash|stretching|distorting|distortion) [them|it],
      (保持|维持|保留|锁定)[原|原有|原来的|原图][宽高|长宽](比例|比)[不变],
      (比例|宽高比|长宽比)[要](不变|别变|不要变|保持不变), (宽高比|比例|长宽比)锁定, 锁比例, (宽度|高度)跟着(走|变),
      变形不行, 原比例, 按原比例, 原始比例,
      (别|不要|不|不用|不能)(改|改变|动|破坏)[原来的|原图|原图的|原有](比例|宽高比|长宽比),
      (维持|沿用|按照|依照)(原图|原始|原来|原有)[的](比例|宽高比|长宽比)
    params: {mode: fit}
    only_with: [crop_resize width height]
    anywhere: true
  - {says: "(不要|别|不能|不)(变形|拉伸|拉伸变形|压扁|拉扁|拉变形)", only_with: [], anywhere: true}
  - says: >-
      (dont|do not|never|without|no) (enlarge|enlarging|upscale|upscaling|upsize|scale up|blow up) [anything|them|it|small ones|smaller ones|the small ones|the smaller ones|small images|smaller images],
      (only|just) (shrink|downscale|downsize), (shrink|downscale) only,
      never (make|scale) (them|anything) (bigger|larger|up),
      (dont|do not) make (them|anything|the small ones) (bigger|larger),
      (不|不要|别|不用|禁止)放大, 只缩[小]不放[大], (小图|小的|比这小的|不够的)[就](不要|别|不用|不)放大,
      本来就小的(不用|不要|别)放大, 只[往]小[了]改
    params: {enlarge: false}
    only_with: &lengths [crop_resize width, crop_resize height, crop_resize long_edge, crop_resize short_edge]
    anywhere: true
  - says: >-
      leave [the] (small|smaller) (ones|images) (alone|as they are),
      (smaller|small) (ones|images|photos) (can stay|stay|should stay) [as they are|as is|the same],
      only (if|when) (they are|theyre|its|it is) (bigger|larger), if (larger|bigger),
      unless [they are|theyre|its|it is] [already] (smaller|narrower),
      (小图|小的|比这小的|不够的)[就](不要动|别动|不动|不用管|不管|不用动|不变|保持原样), 本来就小的(不用|不要|别)(动|改),
      超过的才缩, 大了才缩, (小于|不到|不足)这个(宽度|高度|尺寸|大小)的[就](保持不变|不变|不动|不用动|不用管),
      anything (narrower|smaller) (stays|can stay) [as it is|as is|the same]
    params: {enlarge: false}
    only_with: *lengths
    else_picks: true
    anywhere: true

  - params: {box: [10%, 10%, 80%, 80%]}
    says: >-
      zoom in, zoom, crop (in|tighter|closer), tighter crop, closer, tighten [up] the (crop|framing), crop in tighter,
      crop in (close|tight), crop tight, 拉近, 裁紧, 只要中间[部分]
    allows: crop, <degree>
    alone: true
  - params: {box: [5%, 5%, 90%, 90%]}
    says: crop, trim, 裁, 裁剪, 裁掉
    beside: <degree>, edges, 边缘, 四周, 边
    allows: off, around, transparent, blank, clear, outer, inner, outside, 透明, 空, 外面, 外圈
  - says: crop, trim, cut, shave, chop, crop out, 裁, 剪, 切, 裁掉
    beside: off, from, by, all around, crop out, 掉, 去, 裁掉
    takes: {trim: box}
    needs: [trim]
    allows: <corner>, all (round|around), each, 四周, 边缘, 多
  - says: &cutting crop, trim, cut, shave, chop, remove, lose, 裁, 剪, 切, 裁掉, 去掉
    takes: {trim: box}
    needs: [trim, place|opposite_sides, percent|fraction]
    never: [to, keep, causing]
    allows: <corner>, off, out, away, each, 掉, 去
  # Not preferred, so that in a follow-up the plan's own border goes.
  - says: *cutting
    beside: border, frame, 边框, 白边, 黑边
    takes: {cut: cut, color: null}
    needs: [cut]
    never: [to, keep, causing, add]
    allows: wide, around, all (round|around), 宽, 四周, 掉
  - says: crop, trim, cut, shave, chop, take, remove, 裁, 剪, 切, 裁掉, 去掉
    beside: off, from, by, all (round|around), away, <place>, <opposite_sides>, on each side, 掉, 去, 裁掉, 去掉, 每边, 四周
    takes: {cut: cut}
    needs: [cut]
    never: [to, keep, causing]
    preferred: true
    allows: <corner>, border, four, 四周, 四边, 每边, 边缘, 边, 一圈
  - {says: "crop, 裁, 裁剪", takes: {box: box}, needs: [box], allows: "box, 方框"}
  - {says: "keep, crop to, (keep|leave) (only|just), 保留, 留, 只保留, 只留", takes: {half: box}, needs: [half]}
  - says: >-
      trim, autocrop, auto trim, trim (tight|tightly|to content|to fit), (tight|tightly) (trimmed|cropped),
      cropped (tight|tightly), crop to (content|contents|fit|the bounding box|the edges),
      (trim|crop|crop out|crop off|crop away|trim off|trim away|remove|cut|cut off|strip|get rid of|lose) [all] [the|any] [empty|extra|excess|blank|white|transparent|dead|unused|surrounding] (space|whitespace|white space|margins|padding),
      (trim|crop|crop out|crop off|crop away|trim off|trim away|remove|cut off|strip|get rid of) [all] [the|any] (empty|extra|blank|white|black|transparent) (edges|borders|pixels|areas|bars),
      (trim|crop|crop off|trim off) [the] (borders|transparency), no (extra|empty) (space|margins),
      (autocrop|auto crop) [the] [empty|white|blank] (borders|margins|space|edges),
      (remove|trim|crop|cut) [off|away|out] the (empty|blank|extra) transparent (area|space|pixels|border),
      (drop|lose|ditch) the (transparent|empty|extra|white) (padding|margins|space),
      (crop|cut|trim|chop) [off|out|away] [the] [black|white] (letterbox|letterboxing|pillarbox) [bars],
      (chop|shave|slice) [off] the (empty|blank|white|extra) (margins|edges|space) [off], trimmed to the edges,
      trim to the edges, trim the edges, (kill|lose|ditch|drop) the (whitespace|white space),
      (crop|cut|trim) (off|away|out) the (extra|excess|empty|blank) (white|black|scanner bed|canvas),
      (crop|cut|trim) (off|away|out) the scanner bed, shrink wrap,
      crop to the (ink|artwork|alpha|visible pixels|opaque pixels),
      (lop|hack|snip|clip|strip) off the (empty|blank|white|dead|excess|surplus) (space|margins|edges|borders),
      (裁掉|去掉|裁去|切掉|剪掉|去除|裁|去)[四周|周围|边上|边缘][的][多余|多余的](空白|留白|白边|黑边|透明边|透明区域|透明部分|透明像素|空白边)[区域|部分|边缘],
      [四周|周围|边上][的][多余|多余的](空白|留白|白边|黑边|透明边|透明区域|透明部分)[区域|部分][都|给|全](裁掉|去掉|裁去|切掉|剪掉),
      贴边[裁|裁剪|裁切], 紧贴[主体|产品|边缘](裁|裁剪|裁切), 不留[空]白,
      (裁|切|剪)到(内容|主体|物体)[的](边缘|边界|边上), 贴着边(裁|切|剪), 裁干净, trim掉,
      [周围|四周][的]透明像素[都](去掉|裁掉|trim掉), [把](边上|上下|两边|四周)的黑(条|边)(去掉|裁掉|切掉),
      [边上|四周][的](空白|白边)(切掉|裁掉|trim了),
      [把](透明边|白边|黑边|空白|空白画布)[都](trim掉|去一下|去了|裁了|切了|裁一下),
      [把]多余的边[都](裁掉|切掉|去掉|剪掉), (裁掉|去掉|切掉)[图片][四周|周围|边上][的]透明的(部分|地方|区域),
      (crop|cut|trim) (away|off|out) the transparent (area|part),
      [四周|周围|边上|外圈|外面|四边|上下|左右|两边][那圈|那些][的][多余|没用|无用|大片|空][的](空白|留白|白边|黑边|
      空边|透明边)[区域|部分][都|给|全|给我|帮我|统统](咔掉|咔嚓掉|砍掉|削掉|割掉|截掉|修掉|切了|剪了|裁了|砍了|切干净|
      剪干净|去干净|收一收|收掉),
      (砍掉|削掉|割掉|截掉|修掉)[四周|周围|边上][的][多余|多余的](空白|留白|白边|黑边|透明边),
      去(个|一下|下)(白边|黑边), 修边,
      [图片|图|图标][的](边缘|外围|外圈|四边)[的][多余|多余的](透明像素|透明区域|透明部分|空白|白边|黑边)[都](去掉|裁掉|
      切掉|去除|删掉)
    params: {trim: true}
    takes: {goods: null}
    allows: around, tight, tightly, close, logo, icon, 四周, 紧
  - says: &margin <margin>, 外边距, breathing room, space, 空白, 空隙, 余量
    takes: {length: margin}
    needs: [length]
    never: [goods]
    allows: &sides >-
      around, all (around|round), (each|every|all|all four|both) (side|edge), edge, leave, <keep>, even, equal, white,
      empty, pad, extra, <transparent>, 留, 留出, 四周, 四边, 两边, 每边, 上下左右, 周围, 一圈, 边缘, 扩, 外扩, 外面,
      往外, 白色, 空
  - says: pad, 留
    beside: by, around, all (around|round), (each|every|all|all four) side, 四周, 四边, 每边, 上下左右, 周围
    takes: {length: margin}
    needs: [length]
    allows: *sides

  - says: crop, cut anything, anything (cut|cropped) off, 裁, 裁剪, 剪裁, 裁切, 剪
    allows: anything, off, out, portrait, landscape, 掉, 内容
    if_refused: {mode: pad}
    drops: [aspect, box, cut]
    unless: [aspect, box, cut, height]
    ask: ["To what shape or size, such as 4:5 or 800x800?", "要裁成什么比例或尺寸？比如 4:5 或 800x800。"]
    choices: &shapes
      - [crop to a square, 裁成正方形]
      - [crop to 4:5, 裁成 4:5]
      - [crop to 16:9, 裁成 16:9]
      - [crop around the subject, 主体居中并放大]
  - says: (it|them|to) (portrait|landscape|vertical|horizontal), 竖图, 横图, 竖版, 横版
    allows: crop, 裁
    needs: [make|change]
    ask: ["To what shape, such as 4:5 or 16:9?", "要什么比例？比如 4:5 或 16:9。"]
    choices: *shapes
  - says: resize, rescale, 缩放
    names: size, dimension, pixel (size|dimensions), resolution, full (size|resolution|res), 尺寸, 大小, 分辨率, 像素
    allows: original, same, the same, 原, 原来, 原有, 统一
    drops: [width, height, long_edge, short_edge, scale]
    changed_by: [smart_crop, super_resolution]
    ask: ["To what size, such as 1600 px or 800x800?", "要改成多大？比如 1600 像素或 800x800。"]
    choices:
      - [resize to 2000 px, 长边 2000 像素]
      - [resize to 1200 px wide, 宽 1200 像素]
      - [resize to 800x800, 改成 800x800]
  - names: composition, framing, 构图
    needs: [keep|alter]
    allows: original, 原, 原来
    drops: [aspect, box, cut]
    changed_by: [smart_crop]
  - says: >-
      [at] full (size|res|resolution), at [the|their] original (size|resolution),
      (dont|do not|without|no) (resample|resampling), (same|original) (pixel size|pixel dimensions), same pixels,
      (keep|leave) the pixels [alone], (keep|keeping|leave) [them at|it at] [the] full (size|res|resolution), 原尺寸,
      原始尺寸, 原分辨率, 原大小, 全尺寸, 别丢像素, 像素不变
    only_with: []
    changed_by: [crop_resize width, crop_resize height, crop_resize long_edge, crop_resize scale, super_resolution]
    anywhere: true
  - {says: *margin, params: {trim: true}, takes: {pixels: margin, goods: null}, needs: [pixels, goods], allows: *sides}
