# Why people ask for each step. A statement with one of these words, beside a clause that asks for the step, is its
# reason. List causes and aims, and no fault that another step would cure. docs/phrases.md has the conditions.

# Files that are too heavy.
- only_with: [output, crop_resize long_edge, crop_resize width, crop_resize height, crop_resize scale]
  says: >-
    upload, download, load, load time, lazy load, slow, slowly, slowing, sluggish, crawl, lag, speed, fast, faster,
    quicker, time out, timing out, times out, timed out, timeout, takes (ages|forever), take (ages|forever), bandwidth,
    data plan, connection, wifi, internet, storage, disk, drive, quota, out of space, much space, hosting, bill, cost,
    gigabyte, budget, performance, lcp, core web vitals, ranking, score, bundle, repo, bloat, bloated, heavy, weigh,
    huge, massive, enormous, gigantic, overkill, inbox, attachment, bounce, bouncing, choke, choking, crash, freeze,
    freezing, reject, refuse, refusing, fail, audit, flagged (it|them|these|this|our), limit, on mobile, preview,
    placeholder, [only|just] (backgrounds|thumbnails|previews|proofs|drafts|placeholders|decoration|decorative),
    [only|just] for (reference|review|approval), nobody (zooms|will notice|notices|views), full size,
    (rotate|swap|change) (these|them) (daily|weekly|monthly), [把图|把图片](压糊|压得很糊|压缩), 轮换,
    waste, wasted, 浪费[空间], (只是|就是|反正是)(预览|草稿|小样), 打[得]开, 上传, 下载, 加载, 懒加载, 打开, 刷不出, 转圈, 白屏, 首屏, 超时, 慢, 卡顿, 太卡, 很卡, 网不好, 网速, 网络, 信号, 弱网, 带宽,
    流量, 存储, 硬盘, 磁盘, 网盘, 内存, 容量, 空间, 占地方, 费用, 成本, 账单, 性能, 跑分, 评分, 排名, 包体, 体积, 臃肿, 附件,
    退信, 传不(上|了|动), 发不(出|了|动), 超(了|限|标), 报错, 失败, 构建, 打包, 占位图, 预览, 预告, 小样, 选片, 时间太长,
    (只是|就是)(背景图|缩略图|装饰|配图|示意图), 没人(看|会看|放大), 看不出(区别|差别), 用不着(那么|这么)(大|高清|清楚)
# How large the files are now.
- only_with: [crop_resize long_edge, crop_resize width, crop_resize height, crop_resize scale, super_resolution]
  despite: [pixels, width_height, times, bytes, format, only]
  says: >-
    (are|is|theyre|they're|its|it's) [only|currently] (rendered|displayed|shown), (are|is|they're|it's) (only|just|currently),
    only (show|shows|display|displays|render|renders), (handed|sent|gave|gives|sends) (me|us), exported [them|it|these] at,
    came (in|out) at, shoots at, originals are, source files are, by mistake, retina, content column, 正文栏,
    只有, 才[几], 只显示, 原图(是|有|都), 现在(是|有|都), 给的(是|都是), [设计]切图, 切成, 导成, (一|二|两|三)倍(图|屏), 高清屏, 视网膜
- only_with: [output max_bytes, output quality]
  despite: [bytes]
  says: >-
    (handed|sent|gave|gives|sends) (me|us), uploaded, originals are, currently, at the moment, right now,
    原图, 现在(是|有|都|一张|每张), 动不动, 动辄, 直接传, 传上去了
# A format that something cannot read.
- only_with: [output format]
  despite: [format]
  says: >-
    (can't|cannot|cant|won't|wont|doesn't|doesnt|don't|dont|will not|does not) (open|read|take|accept|support|show|display|
    handle|load|like|play|recognize|recognise|preview|import), saves [everything|them] (as|in), shoots [in], spits out,
    dropped support, unsupported, incompatible, compatibility, artifacts, artefacts, banding, flat (colors|colours), 杂点, 色块,
    只(认|收|支持)[这个|这种], 噪块, 马赛克感, 压缩痕迹, 打不开, 不(认|收|支持|兼容|识别), 识别不了, 读不了, 显示不(了|出), 看不了, 用不了, 兼容, 拍出来(是|都是), 默认(是|存|都是),
    浏览器[我们](不管|不用管|不考虑)[了]
- only_with: [output format, output dpi, output quality, crop_resize, smart_crop, super_resolution, sharpen]
  says: >-
    print, printed, printing, printer, enlargement, canvas, poster, billboard, album, photo book, magazine, retoucher,
    archive, archiving,
    打印, 印刷, 冲印, 洗出来, 洗照片, 喷绘, 海报, 相册, 画册, 出片, 交片, 修图师, 存档, 归档
- only_with: [output color_space]
  says: >-
    (color|colour|colors|colours) [keep|all] (shift|change|differ|vary|look different|look off|look weird|look wrong|
    are off|go weird|go flat), washed out, different (browsers|screens|devices|monitors), wide gamut, adobe rgb,
    prophoto, 颜色(不一样|不对|不一致|会变|变了|发灰|变淡), 色差, 偏色, 广色域
- only_with: [output metadata, redact]
  says: >-
    leak anything, privacy, private, security, gdpr, hipaa, compliance, consent, permission, confidential, sensitive, anonymous,
    stalker, stranger, public, publicly, leak, expose, reveal, flagged (it|them|this|that), audit, identify, identified,
    recognized, recognised, where (i|we|they|she|he) live, [home] address, my house, my home, from home, at home,
    to know, to see, found, tracked, cloned, stolen, misused, minors, underage,
    隐私, 安全, 合规, 保密, 敏感, 泄露, 泄漏, 暴露, 外泄, 住址, 住哪, 在家拍, 行踪, 位置, 公开, 授权, 肖像权, 未成年, 认出,
    (不能|不想|别|怕)[让|被](人|别人|陌生人|外人|网友)(知道|看到|找到), 我家在哪, 别泄(露|漏)[什么|啥][东西|信息], 不(能|想|方便)露脸, 发(到|在)网上, 要挂, 要发
- only_with: [output name]
  says: >-
    sort, sorting, find, finding, search, track, organized, organised, mess, cache, caching, seo, overwrite, clash,
    collide, mean nothing, meaningless, gibberish, media library, looks them up, matches on,
    排序, 好找, 找不到, 查找, 搜索, 管理, 整理, 缓存, 重名, 覆盖, 对货, 对应, 乱码, 看不懂, 媒体库, 读取
- only_with: [output]
  says: >-
    top to bottom, line by line, layout shift, reads (it|them), 一行一行, 从上(到|往)下, 要读[宽高|取], 布局(抖动|偏移)

# A shape or size that a place sets.
- only_with: [crop_resize, smart_crop]
  says: >-
    slot, grid, layout, template, theme, carousel, slider, column, card, tile, feed, banner, cover, mockup, paper,
    (crops|crop|cropping|cuts|cut|chops|chop|chopping) [off] (them|it|everything|anything else|my|our|the rest|the edges|the sides),
    (get|gets|getting|got|being) (cropped|cut off|chopped|stretched|squashed), stretch, stretches, squash, distort,
    ragged, uneven, jump, jumping, messy, untidy, all over the place, (different|mixed|random|odd) (sizes|shapes|crops|
    heights|widths|ratios), don't line up, side by side,
    模板, 版面, 排版, 布局, 网格, 列表, 轮播, 卡片, 坑位, 图位, 信息流, 设计稿, 相框, 相纸, 详情页, 封面,
    (会|被|老是|总是|自动)[自动][把我的图|把图|把图片](裁|截|切|拉伸|压扁)[掉|图|剪|切], 会自动裁图, 变形, 参差不齐, 不(整齐|统一|一致|一样),
    大小不一, 高度不一, 对不齐, 错位, 很乱, 会跳, 太长
- only_with: [smart_crop, crop_resize box, crop_resize trim, crop_resize cut]
  says: >-
    (miles|far|too far|way) (away|off), so far, distant, tiny, speck, lost in, (empty|dead|wasted|blank|spare) (space|
    room|area), off to one side, off center, off centre, couldn't get closer, [a|the] (timestamp|time stamp|date stamp|
    watermark|status bar|toolbar|taskbar|caption) (there|down there|up there|along there), don't need that (bit|part),
    [鸟|人|它|东西](离|隔|站|拍)得[太|有点|比较]远, 太远, 太小, 太空, 空的地方, 多余, 空白, 偏到, 那(里|儿|边|块)有[个](时间戳|日期|水印|字|状态栏),
    状态栏, 任务栏
- only_with: [crop_resize margin, crop_resize mode=pad, smart_crop, border]
  says: >-
    cramped, tight, breathe, breathing, (touch|touches|touching|hit|hits) the (edge|side), (bleed|blend|melt|disappear|
    vanish|merge) into, (site|page|website|theme|slides) (has|have|is on|uses) a (black|white|dark|light) background,
    (网站|页面|网页)是(黑|白|深|浅)[色](背景|底)[的], gallery, polaroid, framer, mount, trims, shaves,
    太挤, 太满, 贴边, 顶到边, 透气, 连成一片, 糊在一起, 融在一起, 分不(开|清), 看不出(边|来), 画廊, 装裱, 拍立得

# The light on the day.
- only_with: [brightness_contrast, auto_enhance, denoise, color_temperature, saturation, color_grading]
  says: >-
    (miserable|wet|foggy|sunny) (day|morning|afternoon), lighting, lit, (football|soccer|rugby|hockey|tennis) (match|game), daylight, sunlight, natural light, no light, (the|bad|poor|low|little) light, (golden|blue) hour,
    at (night|dusk|dawn|noon|midday|sunset|sunrise), midnight, evening, winter, time of year, overcast, cloudy, rain,
    rainy, weather, indoors, outdoors, in the shade, floodlight, spotlight, candlelight, uplighting, stage light,
    softbox, lightbox, ring light, flash, no windows, by the window, windowsill, garage, basement, warehouse, my flat,
    my apartment, kitchen, hall, church, venue, gym, reception, meter, metering, setting, preset, auto mode,
    (monitor|screen|display) (was|is) [too|set too|a bit] (dim|bright|dark|off|uncalibrated) [when i edited],
    straight out of,
    (i|we) [deliberately|had to|accidentally] (underexposed|overexposed|underexpose|overexpose), meh, blah, underwhelming,
    (matte|matt|glossy|uncoated) paper, newsprint, (哑光|光面|亚光)[相]纸, uninviting, unappealing, in person, real life, real thing, online,
    光线[一直|老][在][变], 采光, 灯光, 打光, 补光, 顶灯, 顶光, 烛光, 自然光, 闪光灯, 开闪, 柔光箱, 阴天, 雨天, 下雨, 天气, 冬天, 傍晚, 晚上, 夜里,
    半夜, 夜场, 中午, 天黑, 室内, 屋里, 仓库, 地下室, 窗台, 窗边, 树荫, 现场, 教堂, 场馆, 测光, 参数, 设置, 直出,
    [修图的时候](显示器|屏幕)[太|偏|有点](暗|亮|黄|不准)[了], 没精神, 不起眼, 没食欲, 实物
- only_with: [brightness_contrast brightness, brightness_contrast shadows, blur]
  says: >-
    (overlay|put|putting|add|adding|place|lay) [a|the|some|white] (headline|heading|title|text|copy|caption|form),
    (headline|heading|title|text|copy|caption|form|button) (goes|sits|is going|will go|will sit) (on top|over),
    readable, legible, (can't|cannot|can barely|can hardly) (see|make out), (protect|save|hold|expose for) the (sky|
    highlights), wearing (hats|caps),
    (叠|放|压|写|盖)[白色|白|黑色](标题|文字|字|文案|按钮|登录框|表单), 看不(清|见), 细节(出不来|看不到|都没了), (为了保|保)(天空|高光), 戴着帽子
- only_with: [color_temperature, color_grading]
  despite: [color]
  says: >-
    tungsten, fluorescent, led, neon, bulb, strip light, street (light|lamp), uplighting, candlelight, candle,
    stage light, (exit|emergency|disco|dj) light, sodium, bounced, bouncing, reflected, reflecting, throwing, spill, tinted, (made|makes|turned|turns)
    (everyone|everything|them|it), true to life, accurate, return, homely, cosy, cozy, season,
    钨丝灯, 日光灯, 荧光灯, 灯管, 射灯, 路灯, 霓虹, 舞台灯, 色[的]灯, 烛光, 反光, (照|映|染|拍)(得|成), (照|映|染)(黄|红|绿|蓝|紫),
    有色差, 色差, 退货, 差评
- only_with: [saturation]
  despite: [color]
  says: >-
    true to life, accurate, realistic, unrealistic, unnatural, misleading, disappointed, return, cartoon, cartoonish,
    radioactive, nuclear, scream, screaming, shouting, hurts my eyes, overdoes, overdid, cheap, tacky, understated,
    appetizing, appetising, (brighter|bolder|duller|richer|livelier) (online|on screen|in person|in real life|than),
    有色差, 色差, 货不对板, 退货, 差评, [颜色]误导, 失真, 太假, 扎眼, 刺眼, 辣眼睛, 廉价, 俗气, 算法, 高级感, 淡雅, 克制, 食欲, 胃口
- only_with: [color_grading]
  says: >-
    (different|two|three|several|separate) (days|cameras|bodies|phones|shoots|sessions|rooms|photographers), side by side,
    all over the place, patchwork, mismatched, (cooler|warmer|darker|brighter) than, approved, signed off,
    光线(一直|老|总)[在]变, 双机位, (两|三|几)(台|个)(相机|机位|手机|摄影师), 不(是)同一(天|次|台|批), 分(几|两|好几)(天|次), 不(一样|一致|统一), 确认过

# Detail.
- only_with: [denoise]
  despite: [pixels, cannot]
  says: >-
    after (dark|sunset), banned flash, 天[一|快]黑, 不让开闪光灯, iso, dim, pitch black, dark (room|club|bar|hall|church|venue), sensor, handheld, tripod, zoomed in, digital zoom,
    (pushed|lifted|raised) the (shadows|exposure) [too far|too much], [后期]暗部拉[得]太(狠|多|猛), long exposure, rejected (them|it|these), pushed, [只能|只好](拉高|开高|开到)iso, 感光度, iso, 高感, 底(太)小, 手持, 三脚架, 放大拍, 变焦, 长曝, 颗粒感, 退回, 拒稿
- only_with: [sharpen, super_resolution]
  says: >-
    zoom, zoom in, inspect, examine, unreadable, illegible, readable, legible, read, (see|show|make out) the,
    stitching, craftsmanship, [the] pattern [on the fabric], selling point, [面料的]花纹, [主要]卖点, engraving, weave, lens, wide open, shook, shake, shaky, shaking, handheld, missed focus,
    whatsapp, messenger, compressed, lost the originals, nothing (better|bigger), tiny, low res, postage stamp, retina,
    放大[了]看, 看(得|不)(清|见)[楚], 看清, 走线, 做工, 纹理, 质感, 镜头, 全开, 手抖, 手持, 跑焦, [把图|把图片](压糊|压得很糊), 微信传, 被压缩, 原图(丢|没|找不到),
    像素(低|不够|太低), 太小, 几百像素
- only_with: [skin_smooth, face_enhance]
  says: >-
    self conscious, tired, rough (week|night), makeup, make up, unkind, unflattering, breakout, 熬夜, 没化妆, 素颜, 介意, 状态不好

# What is behind the subject.
- only_with: [replace_background, remove_background]
  says: >-
    (stand|stands|pop|pops) [out] [better|more], shows (up|off|the product) better, premium, luxury, classy, elegant,
    professional, unprofessional, amateur, cleaner, tidier, [just] (my|our) [kitchen|bedroom|dining|living room] (counter|
    countertop|worktop|table|floor|carpet|bed|sofa|couch|desk|wall|garage|kitchen|room), bedsheet, tablecloth, a mess,
    a tip, clutter, cluttered, studio, lightbox, rejected, suppressed, disapproved, turned down, (disappear|vanish|blend|
    get lost), collection, branding,
    显眼, 突出, 衬托, 衬, 高级, 质感, 档次, 专业, 干净, [就是](我家|家里|店里)[的][厨房|客厅|卧室](台面|桌子|餐桌|地板|床|沙发|墙),
    床单, 桌布, 环境, 摄影棚, 审核, 驳回, 打回, 看不出边, 看不清, 分不(开|清), 融在一起, 系列, 风格搭, 报名
- only_with: [replace_background color]
  despite: [color]
  says: >-
    came out, comes out, (site|page|website|theme|shop) is, currently, at the moment, right now,
    (白|黑|灰)底(放在|放到|在|显得|看着), 拍出来(成|是), 页面是, 网站是
- only_with: [remove_background]
  despite: [color]
  says: >-
    (put|drop|place|layer|paste|add|use) [them|it|these|a gradient|a color|a colour|my own] (behind|on|onto|into|over|in),
    css, canva, figma, photoshop, collage, sticker, slides, (dark|night) (mode|theme), white box, composite,
    css, ps, ppt, 稿定, 排版, 合成, 贴纸, 课件, 深色(模式|主题|背景), 一圈白[底|边], [用css]加渐变, 叠(在|到)
- only_with: [blur]
  says: >-
    kit lens, only (had|have), aperture, can't do that, messy, a mess, cluttered, busy, distracting, attention, stand out,
    stands out, behind (a|the) (form|modal|login|text), spoiler,
    [only|just] there for (texture|decoration|mood), 只是(拿来|用来)[当|做],
    [只有]套头, 虚化不够, 光圈, 拍不出, 太乱, 很乱, 杂乱, 抢眼, 突出, 视线, 注意力
- only_with: [shadow_add]
  says: >-
    float, floating, hover, hovering, cut out, pasted [on], stuck on, fake, flat, photoshopped, grounded, grounds, depth,
    clip art, sticker, 贴纸似的, weight, realistic, natural, pricier, expensive, premium, classy, high end,
    飘, 悬空, 浮, 抠的, 贴上去, 假, 太平, 立体, 真实, 分量, 高级

# Marks.
- only_with: [text_add, composite]
  says: >-
    steal, stealing, stole, stolen, theft, nick, nicking, pinch, pinching, lifted, rip off, ripped off, copy, copying,
    copied, copycat, repost, screenshot, credit, hasn't paid, haven't paid, unpaid, promo, promotion, sale, campaign,
    staging, branding, (know|see) (where (it|they) came from|who (made|took|shot) (it|them)|whose they are),
    (让|好让)(人|别人|大家|买家)知道[是](哪家|谁)[的], 盗, 偷, 抄, 搬, 白嫖, 转发, 署名, 尾款, 没付, 活动, 促销, 大促, 打广告, 测试环境, 版权, 选片, 样片
- only_with: [object_remove]
  says: >-
    distract, distracting, wandered, walked (in|into|through), photobombed, photobombing, drives me, bugs me, annoying,
    couldn't move, by mistake, out of date, outdated, expired, rebranded, has ended, disapproved, rejected, suppressed,
    promotional overlay, not allowed, packed, crowded, broke up,
    抢镜, 入镜, 闯进, 破坏, 分散, 搬不走, (加|打|放|写)错, 过期, 结束了, 换了, 不用了, 违规, 驳回, 牛皮癣, 人山人海, 人太多, 分手
- only_with: [rotate_flip]
  says: >-
    tripod, scanner, scanned, fed, held the (camera|phone), front camera, selfie camera, boat, backwards, in reverse,
    wrong way, facing, 脚架, 扫描, 拿反, 放反, 前置, 反的, 反着, 朝(左|右), 方向
- only_with: [filter_apply, style_transfer]
  says: >-
    theme, era, nostalgia, nostalgic, timeless, documentary, old movies, one ink, zine, funeral, memorial, gift, present,
    mood, 主题, 年代, 怀旧, 纪实, 老电影, 单色印刷, 追思, 礼物, 氛围, 调调, 意境
- only_with: [filter_apply name=mono, filter_apply name=noir]
  despite: [add]
  says: >-
    (color|colour|colors|colours) (isn't|aren't|doesn't|don't) [really] (adding|add|doing|do|helping|help|working|work)
    [anything|much], (color|colour|colors|colours) (is|are) (distracting|a mess|horrible|awful|all over the place),
    颜色(没什么意思|没意思|太乱|太杂|不好看|救不回来)
- only_with: [filter_apply name=vignette, blur, brightness_contrast region]
  says: >-
    (pull|pulls|draw|draws|keep|keeps|lead|leads|direct|directs) [the] (attention|eye|focus), [把|让](视线|注意力|目光)[引|集中]
