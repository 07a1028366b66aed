rivals: [[long_edge, scale, width], [long_edge, scale, height]]
only_changes: frame
edits:
  - says: <width_height>
    takes: {width_height: width height}
    allows: &sizing >-
      crop, resize, re size, scale, rescale, size, dimension, resolution, trim, cut, shrink, downsize, downscale, reduce, down, up,
      too (big|large), 太大, enlarge, upscale, export, save, output, pixels, px, aspect, aspect ratio, ratio, format, shape, canvas, portrait, landscape, vertical,
      horizontal, instagram, thumbnail, cover photo, banner, post, 封面, same, the same, uniform, 裁, 裁剪, 剪裁, 裁切, 剪, 切, 截, 缩放, 缩, 缩小, 放大, 压缩, 压, 尺寸, 大小, 分辨率, 解析度, 画素, 像素, 比例,
      画幅, 宽高比, 长宽比, 统一, 导出, 输出, 保存, 竖版, 横版, 竖图, 横图, 竖屏, 横屏, 竖, 横, 画布, 缩略图
    options: &modes
      - &pad
        says: >-
          pad, padding, letterbox, extend, border, bars, (without|no) (cropping|crop|cutting), 补边, 填充, 留白, 加边, 扩展, 不裁剪, 不裁切, 补, 边
        params: {mode: pad}
      - &white_pad {says: "(补|加|留)白边, 白边, 补白", params: {mode: pad, color: white}}
      - {says: "fit, fit (in|into|inside|within), contain, 适应", params: {mode: fit}}
      - says: &at_most >-
          at most, max, maximum, (no|not) (more|larger|bigger|longer) than, (dont|do not|not|never) (exceed|go over), up to, under, within, below, (less|smaller) than, or less,
          or smaller, limit, cap, 以内, 以下, 之内, 不超过, 不要超过, 不能超过, 别超过, (不|别|不要)大于, 小于, 最大, 最多, 限制
        params: {mode: fit, enlarge: false}
      - {says: "fill, cover, 填满, 铺满", params: {mode: cover}}
      - &no_enlarging
        says: (dont|do not|never|without|no) (enlarge|enlarging|upscale|upscaling), 不[要]放大
        params: {enlarge: false}
  - {says: <side>, takes: {width_height: width height}, needs: [width_height], allows: *sizing, options: *modes}
  - says: <width_height>
    beside: pad, padding, letterbox, extend, border, bars, 补边, 填充, 加边, 扩展, 补, 边
    params: {mode: pad}
    takes: {width_height: width height, color: color}
    allows: resize, size, fit, fit (in|into|inside|within), canvas, 尺寸, 画布, 缩放
  - says: wide, width, in width, 宽, 宽度
    takes: {pixels: width, ratio: aspect}
    needs: [pixels]
    allows: *sizing
    options: &limits [{says: *at_most, params: {enlarge: false}}, *no_enlarging]
  - {says: "(no|not) wider than", takes: {pixels: width}, needs: [pixels], allows: *sizing, params: {enlarge: false}}
  - says: high, tall, height, in height, 高, 高度
    takes: {pixels: height, ratio: aspect}
    needs: [pixels]
    allows: *sizing
    options: *limits
  - says: (long|longest|longer) (edge|side|dimension), 长边, 最长边
    takes: {pixels: long_edge, ratio: aspect}
    needs: [pixels]
    allows: *sizing
    options: *limits
  - says: <ratio>, <pixels>
    takes: {ratio: aspect, pixels: long_edge}
    allows: *sizing
    options: [{says: *at_most, params: {enlarge: false}}, *no_enlarging]
  - says: <ratio>
    beside: pad, padding, letterbox, extend, border, bars, fit, (without|no) (cropping|crop|cutting) [anything|anything off], 补边, 填充, 留白, 加边, 扩展, 不裁剪, 不裁切, (补|加|留)白边, 白边, 补白, 补
    params: {mode: pad}
    takes: {ratio: aspect, pixels: long_edge, color: color}
    allows: *sizing
    options: [*pad, *white_pad]
  - says: &resize resize, re size, scale, rescale, scale down, shrink, downsize, downscale, size, (reduce|decrease) [the] (size|resolution), 缩放, 缩小, 缩, 改小, 尺寸, 大小
    takes: {times: scale}
    needs: [times, to|fraction]
    never: [up]
    allows: down, reduce, original, 原来, 原图, 原
  - {says: "resize, scale, rescale, 缩放", takes: {times: scale}, needs: [times], never: [up, down]}
  - says: shrink, smaller, downsize, downscale, scale down, (reduce|decrease) [the] (size|resolution), 缩小
    takes: {share_off: scale}
    needs: [percent]
    never: [to]
  - {says: "<fraction>", takes: {times: scale}, needs: [make|to], allows: "size, as (big|large), 大小"}
  - {says: *resize, takes: {pixels: long_edge}, needs: [pixels], allows: *sizing, options: *limits}
  - params: {scale: 0.5}
    says: smaller, shrink, downsize, downscale, scale down, halve, half [the] size, (reduce|decrease) [the] (size|resolution), 缩小, 改小, 变小, 弄小, 缩小一半
    allows: size, too (big|large), <state>, 尺寸, 太大
    never: [percent, times]
  - {says: small, params: {scale: 0.5}, needs: [make|wish], never: [percent, times]}
  - says: &resized small, smaller, big, bigger, large, larger, too (big|large|small), 小, 大, 太小, 太大
    amends: long_edge
    allows: size, 尺寸
    options: &resizing
      - {says: "small, smaller, too (big|large), 小, 太大", times: {long_edge: 0.75, width: 0.75, height: 0.75}}
      - {says: "big, bigger, large, larger, too small, 大, 太小", times: {long_edge: 1.25, width: 1.25, height: 1.25}}
  - {says: *resized, amends: width, allows: "size, 尺寸", options: *resizing}
  - params: {box: [10%, 10%, 80%, 80%]}
    says: zoom in, zoom, crop (in|tighter|closer), tighter crop, closer, 拉近
    allows: crop
  - params: {box: [5%, 5%, 90%, 90%]}
    says: crop, trim, 裁, 裁剪, 裁掉
    beside: <degree>, edges, border, margins, 边缘, 四周, 边
    allows: off, around
  - says: crop, trim, cut, 裁, 剪, 切
    beside: off, from, by, all around, 掉, 去
    takes: {trim: box}
    needs: [trim]
    allows: <corner>, 四周, 边缘
  - {says: "crop, 裁, 裁剪", takes: {box: box}, needs: [box], allows: "box, 方框"}
  - {says: "keep, crop to, 保留, 留", takes: {half: box}, needs: [half]}
  - {params: {width: 295, height: 413}, says: "一寸, 一寸照", allows: *sizing}
  - {params: {width: 413, height: 579}, says: "二寸, 两寸, 二寸照, 两寸照", allows: *sizing}
  - says: crop, trim, cut anything, 裁, 裁剪, 剪裁, 裁切, 剪
    allows: anything, off, out, portrait, landscape, 掉, 内容
    if_refused: {mode: pad}
    drops: [aspect, box]
    unless: [aspect, box, height]
    ask: ["To what shape or size, such as 4:5 or 800x800?", "要裁成什么比例或尺寸？比如 4:5 或 800x800。"]
  - says: (it|them|to) (portrait|landscape|vertical|horizontal), 竖图, 横图, 竖版, 横版
    allows: crop, 裁
    needs: [make|change]
    ask: ["To what shape, such as 4:5 or 16:9?", "要什么比例？比如 4:5 或 16:9。"]
  - says: resize, rescale, 缩放
    names: size, dimension, resolution, 尺寸, 大小, 分辨率
    allows: original, same, the same, 原, 原来, 原有, 统一
    drops: [width, height, long_edge, scale]
    ask: ["To what size, such as 1600 px or 800x800?", "要改成多大？比如 1600 像素或 800x800。"]
