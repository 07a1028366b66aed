# The plan's `output` section, in the format of a tool's phrase file.
edits:
  - says: jpg, jpeg, jpe
    params: {format: jpeg}
    allows: &saving >-
      save, export, output, format, file (type|format), [re] encode, store, deliver, write, out, back, compress, convert, copy, keep, leave, stay,
      保持, 保存, 存, 另存, 导出, 输出, 格式, 储存, 存储, 压缩, 转存, 存档
    takes: &lossy {bytes: max_bytes, number: quality}
    options: &at_most
      - says: >-
          under, below, at most, max, maximum, (less|smaller) than, (no|not) (more|larger|bigger) than, (dont|do not|not|never) (exceed|go over), up to, within, or less,
          or smaller, around, limit, cap, keep, size, file size, 以内, 以下, 之内, 小于, 低于, 不超过, 不要超过, 不能超过, 别超过, 不大于, 最大, 最多,
          限制, 大小, 体积
  - {says: png, params: {format: png}, allows: *saving, takes: &limits {bytes: max_bytes}, options: *at_most}
  - {says: "webp, web p", params: {format: webp}, allows: *saving, takes: *lossy, options: *at_most}
  - {says: "tiff, tif", params: {format: tiff}, allows: *saving}
  - {says: avif, params: {format: avif}, allows: *saving, takes: *limits, options: *at_most}
  - {says: gif, params: {format: gif}, allows: *saving}
  - {says: "bmp, bitmap", params: {format: bmp}, allows: *saving}
  - says: <bytes>
    allows: >-
      (reduce|shrink|lower|decrease) [the] file size, <saving>, too (big|large|heavy), 太大, compress, shrink, reduce, smaller, down, get, fit, 压缩, 压, 缩小, 缩, 减小, 小
    takes: *limits
    options: *at_most
  - says: quality, q, 质量, 品质, 画质, 压缩率
    allows: <saving>, <keep>, <up>, <down>, save, export, output, compress, convert, 保存, 存, 导出, 输出, 压缩
    takes: {number: quality}
    needs: [number]
  - says: (high|best|top|maximum|max|highest|full) quality, 高质量, 高品质, 最高(质量|画质|品质)
    beside: <saving>, jpg, jpeg, webp, at, in, with
    never: [make]
    params: {quality: 95}
    options: [{says: "jpg, jpeg", params: {format: jpeg}}, {says: webp, params: {format: webp}}]
  - says: >-
      compress, (reduce|shrink|lower|decrease) [the] file size, smaller (file|file size), (file|file size) smaller, (file|file size) (is|are) too (big|large),
      (low|lower) quality, 压缩, 压小, (减小|缩小|压缩|降低)[文件]体积, (文件|体积)[太大|小], 减小文件[大小]
    never: [bytes]
    allows: too (big|large|heavy), <state>, 太大
    params: {quality: 75}
  - says: >-
      (strip|remove|delete|drop|clear|no|without|wipe|scrub) [the|all|any] (metadata|exif|exif data|meta data|gps|gps data|gps location|location data),
      (dont|do not) (keep|preserve|retain|want|need|include) [the|any] (metadata|exif|exif data|gps data),
      (去掉|去除|删除|删掉|清除|不要|不保留|不要保留|别留|移除)[所有](元数据|exif|exif信息|拍摄信息|定位信息|位置信息|gps信息)
    params: {metadata: false}
  - says: (keep|preserve|retain) [the|all] (metadata|exif|exif data), 保留(元数据|exif|exif信息|拍摄信息)
    params: {metadata: true}
  - says: suffix, append, 后缀
    allows: &naming name, file name, filename, rename, <saving>, 文件名, 名字, 命名, 重命名
    takes: {quote: name}
    wraps: {name: "${stem}{}"}
    needs: [quote]
  - says: prefix, prepend, 前缀
    allows: *naming
    takes: {quote: name}
    wraps: {name: "{}${stem}"}
    needs: [quote]
  - says: rename, name (it|them), call (it|them), file name, filename, 命名, 重命名, 文件名
    takes: {quote: name}
    needs: [quote]
  - says: web ready, optimize for [the] web, 网页用, 适合网页
    params: {format: webp}
  - names: format, file format, quality, 格式, 画质, 质量
    allows: original, same, 原, 原来, 原有
    needs: [keep|alter]
  - says: save, export, 保存, 导出
