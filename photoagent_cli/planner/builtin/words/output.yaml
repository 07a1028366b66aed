# The plan's `output` section, in the format of a tool's phrase file.
examples:
  - [save as webp, 保存为 webp]
  - [jpg under 500 KB, 压缩到 500KB 以内]
  - [remove the location, 去掉位置信息]
  - [rename by date taken, 按拍摄日期重命名]
edits:
  - says: <format>
    allows: &saving >-
      save, export, output, format, file (type|format), [re] encode, transcode, store, deliver, write, out, back,
      compress, convert, copy, keep, leave, stay, generate, create, produce, serve, fallback, as [a] fallback, optimize,
      regular, plain, standard, normal, re save, extension, (two|three) formats, lossy, smaller files, actual, real,
      proper, true, down, re export, reexport, resave, spit out, churn out, crank out, emit, dump, bake, render out,
      ship, batch convert, over, flavor, filetype, container, codec, plain old, good old, bog standard, 保持, 保存, 存,
      另存, 导出, 输出, 格式, 储存, 存储, 压缩, 转存, 存档, 统一, 生成, 导, 转码, 普通, 兜底, 备用,
      (两|三)(种|个)[格式], 后缀, 有损, 压, 正常, 原稿, (两|三)份, 能传的, 能用的, 目标格式, 目标, 开, 都是, 一律,
      (导|存)(一下|下|个|一遍), 转个格式, 换个格式, 改个格式, 重新(编码|导出|保存|压缩), 重导, 重存, 改存, 回存, 落盘,
      编码, 封装, 出片格式, 交付, 交片, 格式化, 扩展名, 文件格式, 图片格式, 文件类型, 常见, 主流
    takes: &lossy {formats: format, bytes: max_bytes, number: quality}
    options: &at_most
      - says: >-
          under, below, at most, max, maximum, (less|smaller) than, (no|not|nothing) (more|larger|bigger|heavier) than,
          (dont|do not|not|never|cant|cannot|must not|shouldnt) (exceed|go over|be over), (nothing|none) over, up to,
          within, or less, or under, or smaller, tops, around, limit, cap, capped, budget, target, keep, stay, size,
          file size, weight, <, nothing is over,
          (no|not a single) (image|photo|file|picture) (above|over|bigger than|larger than|heavier than),
          none (above|bigger than|larger than), ceiling,
          (hard|upper|absolute|size|upload|weight) (limit|cap|max|maximum), at the (most|outside|very most), south of,
          shy of, sub, (not|never) (to exceed|exceeding|above|over|beyond|past), or below, max out at, top out at,
          weigh, weigh in [at], come in [at], clock in [at], payload, allowance, quota, threshold, in the region of,
          on disk, 以内, 以下, 之内, 小于, 低于, 不超过, (不要|不能|别|不得|不可以|不可)(超过|大于|超), 不大于, 不超,
          最大, 最多, 限制, 上限, 大小, 体积, 文件大小, 封顶, 顶多, 至多, 单文件, 单图, 内,
          (撑死|顶天|顶破天|充其量|极限),
          (不要|不能|别|不得|不|不可以|不可|不许|不准|切勿|勿|不宜)(超出|高于|多于|大过|多过|过),
          (不许|不准|切勿|勿|不宜)(超过|大于|超), 少于, 不到, 为限, 为上限, 往下, 之下, 范围内, 上下, 出头, 附近, 以里,
          限额, 限定, 配额, 预算, 容量, 内存, 占用, 占用空间, 文件体积, 包体
  # A number beside a format replaces the quality that "compress" chose.
  - {says: <format>, allows: *saving, takes: *lossy, needs: [number], options: *at_most, overrules: true}
  - says: <bytes>
    allows: >-
      (reduce|shrink|lower|decrease) [the] file size, <saving>, too (big|large|heavy), compress, shrink, reduce,
      smaller, down, get, fit, optimize, squeeze, crunch, squash, squish, crush, slim, trim, shave, whittle, pare,
      bring in, knock down, 太大, 压缩, 压, 缩小, 缩, 减小, 小, 统一, 优化, 降, 降低, 减,
      (砍|削|干|怼|挤|榨|瘦|瘦身|收|精简|缩减|削减)(到|至|成), (定|卡|锁|控|限)在, 卡死, 锁死, 压一压, 压压, 缩一缩,
      瘦身
    takes: {bytes: max_bytes}
    options: *at_most
  - says: quality, q, qual, 质量, 品质, 画质, 压缩率, 压缩质量
    allows: >-
      <saving>, <keep>, <up>, <down>, drop the, save, export, output, compress, compression, convert, around, [re] encode,
      optimize, shrink, 保存, 存, 导出, 输出, 压缩, 统一
    takes: {number: quality}
    needs: [number]
    preferred: true
    overrules: true
  - says: compress, recompress, re compress, re encode, reencode, resave, re save, 压缩, 压
    takes: {number: quality}
    needs: [number, to|link]
  - says: >-
      (high|best|top|maximum|max|highest|full) quality, 高质量, 高品质, 高画质, 最高(质量|画质|品质),
      (质量|画质|品质)(最高|拉满)
    beside: >-
      <saving>, <format>, at, in, with, (maximum|max|highest|full) quality, x, 最高(质量|画质|品质),
      (质量|画质|品质)(最高|拉满)
    never: [make]
    params: {quality: 95}
    takes: {formats: format}
  - says: >-
      compress, (reduce|shrink|lower|decrease|cut|minimize|optimize) [the|their] (file size|filesize),
      smaller (file|file size|filesize), (file|file size|filesize) (smaller|down),
      (file|file size) (is|are) too (big|large|heavy), (low|lower) quality, lighter files, too heavy,
      take (up less|less) space, minify, as small as possible, squeeze, squish, crunch, slim down,
      optimize [the] (file size|size|files), lighter weight, lightweight, (reduce|cut) [the] weight, weigh less,
      shrink the files, files smaller, (files|attachments|they) are [way|much|far] too (big|large|heavy), optimize,
      optimization, recompress, re compress, quantize, pngquant, tinypng, smush, crush the file size,
      trim the file size, bring the (file size|weight) down, make the files (lighter|smaller), smaller footprint,
      save (bytes|bandwidth), (file|files) (is|are) (huge|massive|enormous|heavy),
      (i|we) (dont|do not) care about quality, (shave|trim|knock|get) the file sizes down,
      not (so|as) (big|large|heavy) files, compress (hard|heavily), files small enough, smallest possible, squash,
      slim (them|it) down, (put|go) (them|these|it) on a diet, (trim|cut) the fat,
      (shed|lose|drop) [some] (weight|bytes|kilobytes), (debloat|de bloat),
      (files|images|they) are (bloated|chunky|hefty|porky), (cut|reduce|shrink) the payload, squoosh, imagemin, optipng,
      jpegoptim, oxipng, 压缩, 压小, (减小|缩小|压缩|降低|减少)[文件|图片]体积, (文件|体积)[太大|小|大], 减小文件[大小],
      压缩[文件|图片]大小, 太占(空间|内存|地方), 瘦[一下]身体积, (图片|照片|图|文件)(瘦身|瘦个身|瘦瘦身),
      减小(大小|文件), 压一压体积, 体积(小一点|小些|小点|压小), 能压多小[就]压多小, 越小越好, 尽量小,
      (图片|照片|图|文件)太大[了](传不上去|发不出去|传不了|发不了), 压缩体积, 压体积, 减体积, 减小占用, 占用小, 省空间,
      文件(过大|很大|好大|特别大), 轻量化, 压[一]下(体积|大小), 体积(减|降|压)一(减|降|压), 图[都]压下, 文件弄小,
      缩缩水, 缩水, 能压多少[就]压多少, 压一压大小, 压到最小, 往小了压, (压|缩)(个|一下|下)缩, 压(个|一下|下|压)图,
      (体积|文件|文件大小|容量|占用)[给我|再|都](砍|削|瘦|缩|减|压|收)(一砍|一削|一缩|一减|一压|一收|一刀|下来|下去),
      (给|帮)(图|图片|照片|文件|它们)(减减肥|减个肥|减肥|减减重|减重|减负), (文件|体积)[太|有点|很](肥|重|胖|臃肿|吓人),
      [太|很|有点](吃|费|耗)(流量|带宽|内存|空间), 占(内存|空间|地方)[太](多|大), 精简体积,
      (减少|降低|缩小|缩减|削减|精简|优化|控制)[一下|下](文件|图片|照片)[的](大小|体积|容量|占用),
      (文件|图片|照片)[的](体积|容量)(减少|降低|缩小|缩减|减小), (减少|降低|节省)(存储|空间|磁盘)占用
    never: [bytes]
    allows: too (big|large|heavy), <state>, <degree>, 太大
    params: {quality: 75}

  - says: &strip >-
      (strip|remove|delete|drop|clear|no|without|wipe|scrub|erase|get rid of|ditch|kill|purge|lose) [out] [all] [the|any|their|of the] [camera] (metadata|exif|meta data) [data|info|information|tags],
      (metadata|exif|exif data) (stripped|removed),
      (dont|do not) (keep|preserve|retain|want|need|include) [the|any] (metadata|exif|exif data),
      (nuke|zap|axe|discard|clean|clean out|take out) [all] [the] (metadata|exif) [data],
      strip (everything|it all|all of it), strip [the|all] (icc|color profile|color profiles) and (exif|metadata),
      remove the color profile and exif, (metadata|exif) free, (clean|sanitize|anonymize) the (metadata|exif),
      zero metadata, get the (metadata|exif) (off|out), take [the] (metadata|exif) (off|out),
      take [all] the hidden (info|information|data) out,
      (strip|remove|drop|delete) [all] [the] hidden (info|information|data), with no (metadata|exif),
      (去掉|去除|删除|删掉|清除|清掉|清空|抹掉|抹除|去|删|不要|不保留|不要保留|别留|移除|不带)[所有|全部|照片的|图片的|照片里的](元数据|元信息|exif|exif信息|exif数据|拍摄信息|拍摄参数|相机信息),
      (元数据|元信息|exif|exif信息|exif数据|拍摄信息|拍摄参数)[都|全|全部|全都|也|给](去掉|删掉|删除|清掉|清除|清空|抹掉|不要|去除|删了),
      (去掉|去除|删除|删掉|清除|清掉|抹掉)(照片|图片|文件)信息, exif[、|和]gps[信息][都|全|全部](删了|删掉|去掉|清掉),
      (元数据|exif|exif信息|拍摄信息|拍摄参数)[都|全|全部](清了|清一下|删一下|去了|去一下),
      (清除|清掉|删除|删掉|去掉)(照片|图片)[的|里的](所有|全部)信息, 脱掉exif, 隐去拍摄信息,
      不留[任何](exif|元数据|拍摄信息), (去掉|去|删掉|删|不要|清掉|strip掉)(metadata|meta|元信息|icc和exif|exif和icc),
      strip掉exif, [图片|照片](元信息|元数据|exif)(清|删|去)干净, (清除|删除|去掉)定位和相机信息,
      (不要|别|不能)带[任何](exif|元数据), (机身|相机|设备|镜头)信息[都|全](清了|清掉|删了|删掉|去掉), 元数据清理,
      清理元数据
    params: {metadata: false}
    anywhere: true
  # The same in any order of words: a noun, and a verb or a negation.
  - says: &metadata >-
      (metadata|meta data|exif|xmp|iptc) [data|info|information|tags|fields], (other|embedded|hidden) (tags|data|info|information),
      camera (info|information|data|details|serial number), (元数据|元信息|exif|xmp|iptc)[信息|数据|字段], 隐藏信息,
      (相机|设备|拍摄|拍摄设备|机身|镜头|器材)(信息|参数), 机身序列号[这些信息]
    beside: &stripping >-
      <remove>, drop, clear, clean, clean out, off, out, sanitize, shed, flush, blank, blank out, redact, 清, 洗, 摘,
      摘掉, 剥, 剥掉, 剥离, 洗掉, 脱掉, 扒掉, 抹平, 清空, 清零, 不留, 别留, 隐去, 脱敏
    allows: &embedded <and>, <list>, <embedded>, inside, 里面, 带的, 自带
    never: [not, isnt, keep]
    params: {metadata: false}
    preferred: true
  - {says: *metadata, beside: <not>, allows: *embedded, never: [remove, keep, alter], params: {metadata: false}}
  - says: &location >-
      (gps|geotag|geo tag|geolocation|location) [data|info|information|tags|coordinates], coordinates,
      (gps|定位|地理位置|拍摄地点|拍摄位置|经纬度)[信息|坐标|数据], 位置信息
    beside: *stripping
    allows: *embedded
    never: [not, isnt, keep]
    params: {metadata: true}
    preferred: true
  - says: *location
    beside: &keeping <keep>, include, 带上, 连, 留
    allows: <embedded>, <saving>, 连, 时
    never: [not, isnt, remove]
    params: {metadata: all}
    overrules: true
  - says: >-
      (copyright|author|credit|creator|byline) [info|information|data|notice|tags|field],
      [作者和|作者跟|作者、]版权[和作者][信息|字段|声明], 作者(信息|字段)
    beside: <keep>
    never: [not, isnt, remove, quote, place, color]
    params: {metadata: true}
  - says: >-
      mtime, (modified|modification|file) (time|date|timestamp), [文件][的]修改(时间|日期), 文件(时间|日期), 时间戳
    beside: <keep>
    allows: original, 原, 原来
    never: [not, isnt, remove]
    params: {file_dates: keep}
  - says: >-
      color (space|profile), icc [profile], gamut, 色彩空间, 色域, 颜色空间, [颜色|色彩]配置文件, p 3 色域
    beside: <keep>
    allows: original, adobe rgb, p 3, display p 3, prophoto, wide, 原, 原来, 广
    never: [not, isnt, remove]
    params: {color_space: keep}
  # By default the location goes, and author, copyright and date stay.
  - says: >-
      (strip|remove|delete|drop|clear|no|without|wipe|scrub|erase|get rid of|hide|lose|take out|but not|except) [out|just|only] [all] [the|any|their|my] (gps|location|geotag|geo tag|geolocation|coordinates|gps location|gps coordinates) [data|info|information|tags|metadata],
      (gps|location) [data|info] (stripped|removed),
      (dont|do not) (keep|preserve|retain|want|need|include) [the|any] (gps|location) [data|info],
      [i] (dont|do not) want (people|anyone|anybody|them|strangers) [to] (see|know|seeing|knowing) where (i live|we live|they were taken|it was taken|i was) [from the exif|from the metadata],
      (take|leave|strip|cut) [the] (gps|location) [data|info] out, without geotags, scrub [the] coordinates,
      (drop|remove|strip) anything (sensitive|private|personal) from the (exif|metadata),
      (去掉|去除|删除|删掉|清除|清掉|抹掉|抹除|去|删|隐藏|不要|不保留|不要保留|别留|移除|不带)[所有|照片的|图片的|照片里的](定位|位置信息|定位信息|gps|gps信息|gps定位|gps位置|地理位置|地理信息|拍摄地点)[信息],
      (定位|位置信息|定位信息|gps|gps信息|gps定位|地理位置|地理位置信息|拍摄地点)[都|全|全部|也|给|要](去掉|删掉|删除|清掉|清除|抹掉|不要|去除|删了),
      不想(让|被)[别]人(看到|知道)(拍摄地点|位置|定位|我住哪|在哪拍的), (别|不要)(暴露|泄露)(位置|定位|拍摄地点),
      不带地址信息, 去掉(经纬度|坐标), (经纬度|坐标)(删掉|去掉), (别|不要)留[我的](定位|位置信息)
    params: {metadata: true}
    anywhere: true
    allows: gps, location, exif, metadata, icc, xmp, iptc, 元数据, 信息
  - says: >-
      (keep|preserve|retain|leave|keeping|maintain) [the|my|our] (copyright|author|credit|creator|iptc|byline|capture date|date taken|camera settings) [info|information|data|notice|tags|metadata|field] [in|intact|alone],
      (and|&) [the] (copyright|author) (info|information|data),
      keep (the rest of the|the other|all other) (metadata|exif|tags),
      (no|strip|remove) [all] [the] (exif|metadata) (except|but|apart from) [for] [the|my] (copyright|author|credit),
      (leave|keep) the rest of the (exif|metadata) [alone|intact|in],
      (keep|leave|preserve) [the|my] (camera|lens|exposure|shooting) (info|information|data|details),
      (保留|留下|留着)(版权|作者|版权和作者|作者和版权|拍摄时间|拍摄日期)[信息],
      (版权|作者|版权和作者|作者和版权)[信息][要|得|都](保留|留着|留下|别删|不要删|不能删|别动),
      (别的|其他|其它|其余)[的](信息|参数|exif)[都](留着|保留|别删|别动), (保留|留着)(相机|镜头|机型)(信息|参数|型号),
      保留(元数据|exif)里的(版权|作者)[信息]
    params: {metadata: true}
    anywhere: true
  - says: >-
      (keep|preserve|retain|keeping|maintain|leave|with) [the|their] (metadata|exif) [data|info|information] [intact|in|alone],
      (dont|do not|without) (strip|remove|lose|touch|stripping|losing|removing) [the|any] (metadata|exif) [data],
      (metadata|exif) [data] intact, keep (my|our) (metadata|exif),
      (保留|留着|带上|带)[原始|原来的|原有](元数据|exif|exif信息|exif数据|拍摄信息|拍摄参数),
      (元数据|exif|exif信息|拍摄信息|拍摄参数)[要|得|都](保留|留着|别删|不要删|别丢|不要丢|别动)
    params: {metadata: true}
    anywhere: true
  - says: >-
      (keep|preserve|retain|keeping|leave) (all|all the|all of the|every bit of|the full|full) (metadata|exif) [data|info] [intact],
      (keep|preserve|retain|keeping|leave|including|include|even) [the] (gps|location|geotag) [data|info|tags|coordinates],
      keep everything in the (exif|metadata), (dont|do not) strip anything,
      (leave|keep) (all|all the|all of the) (tags|camera data|embedded data) [in|intact|alone],
      (dont|do not) (strip|remove|drop|lose|touch) [the] (gps|location|geotags) [data|info],
      (gps|location) [data] (must|should|has to) stay,
      (保留|留着)(所有|全部|完整)[的](元数据|exif|exif信息|拍摄信息),
      (元数据|exif|exif信息|拍摄信息)(全部|全都|全|完整)保留,
      (保留|留着|包括|包含)(gps|定位|位置信息|定位信息|gps信息|地理位置)[信息],
      (gps|定位|位置信息|定位信息|gps信息)[也|要|都|也要](保留|留着|别删), (exif|元数据)(全留|都留|全都留)[着|下],
      什么信息都(别|不要)删, (定位|位置信息|gps|gps信息)(不要|不能|不许)(删|去掉|丢),
      (别|不要)(删|去掉|丢)(定位|位置信息|gps|gps信息), with (all|all the|full) (metadata|exif) [data] [intact]
    params: {metadata: all}
    anywhere: true
    overrules: true
  - says: >-
      (keep|preserve|retain|keeping|maintain) [the|their] [original] (file dates|timestamps|file timestamps|modification (dates|times)|modified (dates|times)|mtime|mtimes|file times|dates),
      (dont|do not) (change|touch) [the] (file dates|timestamps|modification (dates|times)),
      (keep|preserve|retain) [the|their] [original] file (modification|modified|creation) (dates|times),
      (保留|保持)[原来的|原始|原](文件日期|文件时间|修改时间|修改日期|文件的修改时间|文件修改时间|创建时间)[不变],
      (文件日期|文件时间|修改时间|修改日期|文件修改时间)[要](不变|别变|不要变|保留|保持不变|别改|不要改),
      (保留|保持)文件(原来|原本|原有)的(修改时间|修改日期|日期|时间), (文件日期|文件时间|修改时间)保留住
    params: {file_dates: keep}
    anywhere: true
  - says: >-
      (keep|preserve|retain|keeping|maintain|leave) [the|their|them in|it in] [original|embedded|source] (color profile|color space|icc profile|icc|profile|adobe rgb|display p 3|p 3|prophoto|wide gamut) [profile|color space],
      (dont|do not) convert [them|it] to srgb, [in|as|stay in] (adobe rgb|display p 3|prophoto [rgb]),
      (dont|do not) (convert|change|touch) the color (space|profile),
      (保留|保持)[原来的|原始|原|原有](色彩空间|色域|色彩配置|色彩配置文件|颜色配置文件|icc|icc配置文件|adobe rgb|p 3|广色域)[不变|色域],
      (色彩空间|色域)[保持](不变|别变|不要变|别动), (不要|别)转[成]srgb
    params: {color_space: keep}
    anywhere: true
  - says: srgb [color space|color profile|profile], [cmyk] to rgb, srgb(色彩空间|色域), cmyk转rgb
    params: {color_space: srgb}
    anywhere: true
    allows: >-
      <saving>, color (space|profile), profile, embed, adobe rgb, 色彩空间, 色域, 颜色, 色彩, 统一, 嵌入, 内嵌,
      配置文件, 颜色空间, 统一成, 统一为, 统一到, 色彩配置, 颜色配置, 色彩模式
  - says: <dpi>
    takes: {dpi: dpi}
    anywhere: true
    allows: <saving>, <down>, resolution, print, print resolution, density, tag, 分辨率, 精度, 统一
  - says: lossless, losslessly, pixel perfect, 无损[压缩|格式], (画质|质量)(不能|不要|不可)有[任何]损失
    params: {lossless: true}
    anywhere: true
    allows: <saving>, compress, compression, 压缩
  - says: >-
      progressive, interlaced, interlace, load progressively, progressively, progressive (loading|scan|encoding),
      渐进式, 渐进[加载], 交错[式][的], 隔行[扫描], 开progressive
    params: {progressive: true}
    anywhere: true
    allows: <saving>, encoding
  - says: >-
      (without|no|with no|dont|do not) (losing|lose|loss of|loss in|sacrificing|hurting|reducing) [any|the|much|too much|visible|image] (quality|detail|sharpness),
      (without|no|with no) [visible|noticeable] quality loss,
      (keep|keeping|maintain|preserve) [the] [image] quality [high|good|decent],
      (still|but still) (look|looks|looking) (good|sharp|decent),
      (不要|别|不能|不|尽量不|尽量别)(损失|影响|降低|压坏)(画质|清晰度|质量), (保持|保证|保留)(画质|清晰度),
      (画质|清晰度)(不变|别变|不要变|不能差|别太差|不要太差|别损失太多|不要损失), (别|不要)(压|变)糊,
      在不[明显](损失|影响|降低)(画质|清晰度|质量)的(前提|情况)下, 不明显(损失|影响|降低)(画质|清晰度),
      without it being (noticeable|visible|obvious),
      without (noticeably|visibly) (hurting|affecting|losing) [the] quality,
      (画质|清晰度|质量)(过得去|差不多|能看|能接受)就(行|好|可以),
      (别|不要|不能|尽量别|尽量不要|尽量不)(太|过多|过于|明显|怎么)(影响|损失|降低|牺牲|损伤|伤)(画质|清晰度|质量|观感),
      (别|不要|不能|尽量别|尽量不)(牺牲|损伤|伤|掉)(画质|清晰度),
      (画质|清晰度|质量)(别|不要|不能)(掉|降|损失|差)(太多|太狠|太厉害),
      (画质|清晰度|质量)[要|得]尽量(好|高|保持|保留|不变)
    params: {quality: 85}
    only_with: [output quality=75]
    anywhere: true
  - says: (without|no|with no|zero) [any] (quality loss|loss of quality|loss in quality), without losing any quality
    params: {lossless: true}
    only_with: [output format=webp, output format=jxl]
    anywhere: true
  - says: >-
      (keep|leave|keeping|leaving) (everything else|all else) [the same|unchanged|as is|as it is|alone|untouched|exactly the same],
      (keep|leave|keeping|leaving) the rest of (it|the photo|the image|the picture) [the same|unchanged|as is|as it is|alone|untouched],
      (without|dont|do not) (touching|changing|touch|change) anything else, [change|do|touch] nothing else,
      no other (changes|edits), (thats|that is) (it|all),
      (keep|keeping|leave|preserve) [the|my] originals [untouched|alone|safe|intact],
      (dont|do not|without) (overwrite|overwriting|touch|touching) [the|my] originals,
      (keep|keeping|preserve|same|maintain) [the] [same|original|existing] (file names|filenames|names|folder structure|folders|subfolders|directory structure),
      (ignore|skip|leave) (everything else|the rest|the others|all others|other files|the other files|the other ones) [alone|as is|as they are|untouched|unchanged|the same],
      keep the (rest|others) [the same|unchanged|as is|as they are|untouched],
      the (rest|others) (stay|are fine|can stay) [the same|as they are|as is],
      (dont|do not|without|no) (recompress|re compress|recompressing|re encode|re encoding|recompression),
      (keep|keeping) [them|it] [at] the same quality, auto (rotate|orient), autorotate,
      (fix|bake in|apply|respect|correct) [the] [exif] orientation,
      (leave|keep) the other colors [alone|as they are|the same|unchanged],
      (make sure|keep) [the] text (stays|is still|remains) (readable|legible),
      (leave|keep) (them|it|the photos|the images) otherwise (untouched|unchanged|as is),
      otherwise (unchanged|untouched|as is), no (other|further|additional) (processing|adjustments|retouching|editing),
      (dont|do not) do anything else, nothing more, dont edit (them|it) otherwise,
      crop (whatever|what|as) you need [to], leave [the] other formats [alone],
      [i] (dont|do not) (care about|need) [the] transparency,
      (其他|其它|其余|别的)[地方|都|什么都](不变|不动|不要动|别动|保持不变|不用改|不用动|别改|不要改),
      (不要|别|不)(覆盖|动|改)(原图|原文件|原片), 保留(原图|原文件|原片),
      (文件名|名字|目录结构)[保持](不变|别改|不要改|不用改), (保持|保留)[原|原来的](文件名|目录结构|文件夹结构)[不变],
      (其他|其它|其余|别的|剩下)[的][都|就](忽略|跳过|不管|不用管|不处理|不动|不变|别动|不用动|不要动|保持原样|保持不变),
      (原图|原文件|原片)[要](保留|留着|别动|不要动|不动|别覆盖), (其他|其它|别的)格式[的](不用管|不管|不动|跳过|忽略),
      (其他|其它|别的|其余)颜色[都](不变|别变|不要变|别动|不动), 文字[要]能看清,
      (不|无需|不用|不要)做(其他|别的|任何其他)(处理|修改|调整), (其他|别的)(处理|修改|调整)[都](不要|不用|不需要),
      仅此而已, (其他|其它|其余|别的)[的](啥|什么)都(别|不要|不用)(动|改), (其他|其它|其余)(参数|设置)[都](默认|不变),
      (其他|其它|其余|别的)[的|地方](照旧|保持|维持原样), 格式(无所谓|随意|不限), (不要|别|不)(压缩|损失)画质,
      尺寸(随便|随意|无所谓), [图片]别动内容, 不压缩, (其他|其它|其余|别的)[的]一律(不动|不变|别动), 格式随便,
      (其他|其它|其余|别的)[的](啥|什么)[也|都](不用|不要|别)(弄|做|管|调|修),
      (其他|其它|其余|别的)[的|地方|部分][都](正常|还行|还好|没问题|挺好|可以), 按[照]exif[信息][方向][自动]旋转,
      apply the exif rotation, everything else is (fine|good|ok|okay),
      (其他|其它|其余|别的)[的][都](不要|不能|不用|别)(变|改|动), (不要|别|不用|不需要)(上色|瘦脸|瘦身|拼图|加颗粒),
      (dont|do not|without|no) (colorize|colorizing|reshape|reshaping) [it|them|anything],
      (原图|原文件|原片|源文件)[都|千万](别|不要|不能|不许|不)[被|给我](覆盖|替换|删|删除|删掉|改动|弄丢)[掉|了],
      (别|不要|不能)(删|删除|删掉|替换|替换掉|覆盖掉)(原图|原文件|原片|源文件)
    only_with: []
    anywhere: true
  - says: >-
      (keep|keeping|preserve|maintain|retain) [the|their] (transparency|alpha|alpha channel),
      (dont|do not|without) (lose|losing) [the] (transparency|alpha),
      (保留|保持)(透明|透明度|透明通道|透明背景|透明底|alpha通道), 透明(通道|背景|底|度)[要](保留|别丢|不要丢|留着),
      (背景|底)(保持|维持|还是)透明, 透明通道保留
    only_with: []
    changed_by: [output format=jpeg, replace_background]
    anywhere: true
  - says: <color>
    beside: >-
      flatten, matte, transparent (areas|parts|pixels), (fill|replace) [the] (transparency|alpha),
      (behind|for) [the] transparency, (transparent|transparency) (to|with|becomes), where (its|it is) transparent,
      透明(部分|区域|的地方|的部分|处), 透明(背景|底)(填|换|改|变)[成|为|充]
    # Only a format without transparency shows the colour.
    params: {format: jpeg}
    takes: {color: background, formats: format}
    allows: fill, <transparent>, <region>, 填, 填充, 补
    preferred: true

  - says: >-
      [write|write out|generate|create|emit|output|produce|with] [a|an|the] [json] manifest [. json|json|file] [listing|of|with|that lists] [the] [outputs|files|results|sizes|dimensions],
      [生成|输出|写|附带|附][一个|一份|个]([json]清单|manifest[. json])[文件], (加|带|要)[个|上]manifest,
      [一个|一份|个]json(列出|记录)[每张][输出][图][的][宽高|尺寸|信息],
      [一个|一份|个]json[文件|清单](列出|记录|写上)每张[图|图片][的](宽高|尺寸|信息|大小)
    params: {manifest: manifest.json}
    anywhere: true
  - says: >-
      suffix, append, (end|ending) (with|in), (to|at) the end [of], on the end, 后缀, 后面加, 末尾加, 结尾加, 后面加上,
      末尾加上, 后边加[上], 后面补[个|上], 后面接[上], 后面跟[上], 后面带[上]
    allows: &naming >-
      <renaming>, <saving>, at the (end|start|beginning|front), end, original, existing, 原, 原来, 后面, 前面, 末尾,
      结尾, 开头, 统一
    takes: {name_suffix: name}
    needs: [name_suffix]
  - says: >-
      prefix, prepend, (start|starting|begin|beginning) with, in front [of],
      (to|at|on) the (front|start|beginning) [of], 前缀, 前面加, 开头加, 名前加, 前面加上, 开头加上, 前边加[上], 名字前加, 打头,
      开头
    allows: *naming
    takes: {name_prefix: name}
    needs: [name_prefix]
  - says: file name, filename, name, 文件名, 名字
    takes: {name_suffix: name}
    needs: [name_suffix, add]
    never: [change]
    allows: at the end, end, original, existing, 原, 原来, 后面, 末尾, 结尾, 统一
  - says: lowercase, lower case, lowercased, 小写, 小写字母
    beside: &names <renaming>, name
    params: {name: "${stem:lower}"}
    allows: &letters letters, 统一
  - {says: "uppercase, upper case, 大写, 大写字母", beside: *names, params: {name: "${stem:upper}"}, allows: *letters}
  - says: <renaming>
    takes: {file_name: name}
    needs: [file_name]
    allows: &pattern >-
      <saving>, after, according to, based on, pattern, format, scheme, followed by, starting (at|from) 1, 根据, 统一,
      格式, 这样, 加
  - says: <renaming>
    takes: {sheet_file: null, name_column: name}
    needs: [sheet_file]
    allows: >-
      <saving>, according to, based on, per, see, after, sheet, spreadsheet, list, mapping, column, listed, 根据, 表格,
      表, 列, 对照, 名称
  - says: >-
      (file|files|file size) half (the size|as big), (文件大小|文件体积|体积)(减半|减一半|小一半)
    ask: ["Under how many KB should each file be?", "每个文件要小于多少 KB？"]
  - says: rename, 重命名, 改名, 改[一下|下|个]名字, 改文件名
    ask: ["What should the files be called?", "文件要怎么命名？"]
    choices:
      - [rename by date taken, 按拍摄日期重命名]
      - [number the files, 按序号重命名]
      - [add the suffix "-edited", 加后缀“-edited”]
  - names: format, file format, quality, 格式, 画质, 质量
    allows: original, same, 原, 原来, 原有
    needs: [keep|alter]
    drops: [format]
  - says: save, export, 保存, 导出
  - {says: "(modern|next gen) [image] format, (现代|next gen|新一代)格式", params: {format: webp}, allows: "<saving>, convert, serve"}
  - says: >-
      (remove|drop|strip|no|without) [the] (alpha channel|alpha|transparency), 去掉(透明通道|透明度|alpha通道),
      不要透明[通道], (去掉|去除|删掉|不要)alpha, (alpha通道|透明通道|alpha)(不要了|不要|去掉|删掉)
    params: {format: jpeg}
  - {says: "压[一]下, 压一压", params: {quality: 75}, never: [bytes], alone: true}
