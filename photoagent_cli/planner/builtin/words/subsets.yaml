# Roles for saying which photos are meant. A phrase with a word that is in none of these lists becomes a question.

# Nouns that always pick some photos out, and phrases that do so without saying which.
subset_head: >-
  one, ones, anything, whichever, verticals, horizontals, landscapes, [the] first (photo|picture|image|shot|pic|file),
  那些, 那几张, 那张, 那一张, 那几个, 那批, 那组, 暗图, 大图, 小图, 透明图, 第一张, (横|竖)(图|片|版图|屏图|构图|拍图),
  竖幅, 横幅的, 竖幅的, 横幅(照片|图片), 那几张(图|照片|图片|产品图|商品图), 那部分(图|照片|图片), 竖拍的, 横拍的,
  (把|给)方图
partitive: >-
  (some|a few|several|certain|a couple of|one) (photos|pictures|images|pics|shots|files),
  every (other|second|third) (one|photo|image|picture),
  [the] (last|second|third|fourth|fifth|best|worst|newest|oldest|latest|next|previous) [two|three|four|five|ten|few] (one|photo|picture|image|pic|shot|file),
  the last (two|three|four|five|ten|few), the first few, the duplicates, the keepers, the selects,
  where (it applies|applicable),
  (some|a few|a couple|most|several|half|two|three|a lot|many) (are|look|came out|have|were|got),
  (some|one|two|three|half|a few|a couple|several|most|many|part) of (them|these|those|the files|the photos|the pictures|the images|the pics|the shots),
  (a|the) (handful|number|selection|subset|portion) of (them|these|those|the photos|the images),
  the (odd|occasional) (one|photo|image|shot), (odd|even) numbered (ones|photos|images|files),
  alternate (ones|photos|images), the (ones|photos|images) i (picked|chose|marked|starred|flagged|selected),
  the (starred|flagged|marked|selected|rejected) (ones|photos|images),
  (the|those) (leftover|remaining few|problem|bad) (ones|photos|images),
  (第|后|最后)(二|两|三|四|五|六|十|几)张, 最后[一|那]张, 前几张, 有几张, 有(两|三|几)(个|张)(文件|照片|图片|图), 有些(照片|图片|图), 有的(照片|图片|图),
  其中(一|几|两|三)张, 其中一些, 一部分[照片|图片|图], 部分(照片|图片|图), 个别[照片|图片|图],
  某(些|几张)[照片|图片|图], 挑(几张|一些|出来的), 一半的(照片|图片|图), 大部分, 有(些|的)(太|很|是|拍|比较|有点),
  选中的[照片|图片|图], 标(星|记)的[照片|图片|图], 我(挑|选)的[那些|那几张|照片|图], 奇数[张], 偶数[张], 隔一张,
  少数[几张], 多数, 一小部分, 其中之一, 重复的[照片|图片|图], 有问题的(那些|那几张|照片|图),
  不合格的(那些|那几张|照片|图), 没处理的(那些|那几张|照片|图), 漏掉的(那些|那几张|照片|图),
  (that|the next|the other) one, this one and the next, (上|下)一张, (把|给)有的, (一|两|几)张就(行|好|够|可以),
  不是每[一]张, [the] (photos|pictures|images|shots) i (like|love|prefer), one (photo|picture|image|pic|shot) only,
  [转|压|改|裁|抠|弄|修]不了的就, half (the|my|of the) (photos|pictures|images|pics|shots), one for now, (把|给)一半,
  最(好|大|小|新|好看)的[那]一张, 我(发|给)你的那些, (把|给)(白|黑|蓝|红|灰)底图,
  [还](没|没有|未)(修|调|改|处理|裁|压|抠)过的, (只|仅)[把|给|改]这[一|两|几]款, 那[一|两|几]款,
  (好看|好|满意|能用|清楚)的(挑|选|找)出来
others: >-
  the rest [of them|of the photos|of the images|of the pictures], the others,
  all (others|the others|other photos|other images), the (other|remaining) (ones|photos|images|pictures|files),
  otherwise, everything else, all else,
  (其他|其它|其余|剩下|剩余|别)的, 其余, 否则, (其他|其它|别的|剩下|其余)[的][照片|图片|图](都|全部|全),
  (其他|其它)(照片|图片|图), 其他, 其它, 别的
every: >-
  all, every, each, any, everything, (all|each|every one) of (them|these|those), the [whole|entire] (set|batch),
  the lot, 所有的, 所有, 全部, 全都, 每张, 每一张, 统一, 一律, 整组
demonstrative: this, these, 这, 这张, 这些, 这批, 这组, 这套, 这几张, 这个, 这一批, 这一组, 这幅
possessive: my, our, his, her, their, 我, 我们, 我家, 咱们, 咱家
if: if, when, whenever, where, wherever, unless, in case, 如果, 要是, 若, 凡是
closes_condition: 的话
# A question, except beside a size or a file setting.
as_needed: >-
  (if|where|when|as) (needed|necessary|required), if you (have|need) to, if need be, (需要|有必要|必要)的话, 必要时,
  如有(需要|必要), 按需
# The kind of photo that is named beside one of these is not all of them.
picking: (找|挑|筛|选|拎)出[来], 筛选[出|出来], 其中[的]
# Nouns for photos of one make or use. Like `occasion` words, they name the whole job unless file names say otherwise.
photo_kind: >-
  screenshot, scan, selfie, headshot, render, thumbnail, flat lay, packshot, cutout, 截图, 扫描件, 自拍, 合照, 合影,
  人像照, 风景照, 夜景照, 模特图, 细节图, 场景图, 平铺图, 试穿图, 上身图, 主图, 详情图, 头像, 启动图, 横幅图, 头图,
  封面图, 轮播图, 卡片图, 广告图, 缩略图, hero (image|shot|photo|picture), cover (photo|image|picture),
  diagram, deliverables,
  插图, 示意图, 流程图, 渲染图, 样图, 成品图, 预览图, 宣传图, 包装图, 样品图, 商详图, 详情长图, 商详长图,
  profile (picture|photo|pic), proofs, sprites, textures, graphics, attachments, backgrounds
# What only some photos of a job show. After "the" or 把, they are a question unless the names settle it.
scene: >-
  selfie, group, night, evening, sunset, drone, aerial, underwater, interior, exterior, ceremony, reception,
  getting ready, first dance, dance floor, 自拍, 合照, 合影, 夜景, 夜景照, 风景照, 人像照, 航拍, 仪式, 晚宴
relative: that, which, whose, where, thats, (that|which) (are|is|look|looks|seem|came out)
relative_tail: >-
  in (size|it|them|the name|the filename|the file name), on (the|its|their|either|any) [long|longest] (edge|side),
  format, orientation, mode, in (the frame|shot), 格式
having: >-
  with, without, containing, showing, featuring, (that|which) (have|has|contain|contains|show|shows), have, has,
  (that|which) already (have|has), 有, 带, 带有, 含, 含有, 包含, 没有, 不带, 不含

# What the photos are of or from. With no "only", these mention all the photos.
occasion: >-
  reading glasses,
  holiday, vacation, vacay, trip, travel, wedding, engagement, honeymoon, family, party, birthday, christmas,
  graduation, event, conference, concert, festival, shoot, photoshoot, photo shoot, session, client, customer, product,
  listing, catalog, catalogue, inventory, stock, shop, store, food, menu, recipe, real estate, property, team, staff,
  employee, profile, class, school, newborn, maternity, senior, pet, wildlife, nature, street, sports, fashion, drone,
  phone, iphone, camera, dslr, scanned, hero, banner, blog, blog post, post, article, site, website, web, homepage,
  marketing, press, source, original, output, finished, edited, exported, resulting, current, uploaded, user, supplier,
  portfolio, portrait, landscape, cover, header, thumbnail, gallery, slider, carousel, card, avatar, favorite, weekend,
  summer, docs, documentation, content, feature, featured, sample, look book, lookbook, apparel, mockup, render, gig,
  match, game, race, reunion, prom, baptism, anniversary, safari, apartment, house, airbnb, restaurant, raw, hi res,
  high res, full size, cms, og, social, static, icon, logo, attached, supplied, final, input, desired, given, whole,
  entire, following, existing, only existing, app, wholesale, slides, bridal, elopement, bar mitzvah, christening,
  baby shower, corporate, office party, workshop, meetup, expo, trade show, marathon, tournament, recital, theater,
  road trip, camping, hiking, ski, cruise, city break, architecture, astro, macro, boudoir, editorial, campaign, ad,
  promo, social media, ecommerce, dropshipping, resale, handmade, craft, bakery, cafe, storefront, tutorial, readme,
  changelog, case study, testimonial, author, partner, sponsor, category, collection, landing page, email campaign,
  rehearsal, bachelorette, hen party, stag do, gender reveal, cake smash, communion, quinceanera, homecoming, yearbook,
  sports day, field trip, summer camp, new year, halloween, thanksgiving, easter, diwali, ramadan, hanukkah, open house,
  showroom, warehouse, factory, construction, inspection, insurance, claim, survey, dealership, auction, estate sale,
  thrift, consignment, sample sale, black friday, spring collection, reception, ceremony, getting ready, first dance,
  venue, gala, awards, jewelry, clothing, furniture, old family, archive, vendor, manufacturer, agency, stock photo,
  placeholder, preview, teaser, news, story, speaker, member, agent, listing page, product page, help, support,
  about page, team page, press kit, swatch, variant, dance floor, seascape, interior, exterior, autumn, fall, spring,
  winter, army, military, childhood, parcel, diagram, chart, ad creative, cards, conversion, raw conversion,
  bridal portrait, portfolio website, night, evening, office, gym, church, club, jazz, nightclub, bar, pub, hotel,
  museum, gallery opening, zoo, aquarium, stadium, studio, carnival, parade, protest, rally, fair, market, circus,
  funeral, memorial, retirement, anniversary party, fundraiser, charity, award, dinner, lunch, picnic, barbecue, group,
  aps, kodachrome, ektachrome, velvia, portra, medium format, minilab,
  aerial, underwater, timelapse, webcam, cctv, dashcam, gopro, film, analog, slide, negative, scanner, checkout, login,
  signup, onboarding, dashboard, error, demo, test, staging, faq, careers, pricing, contact, footer, sidebar, menu page,
  mascot, decorative, illustration, poster, tile, emoji, sticker pack, form, submitted, user submitted, legacy,
  migrated, imported, bg, yoga, fitness, football, soccer, basketball, hockey, tennis, golf, swimming, surfing,
  climbing, cycling, skating, ballet, dance, band, orchestra, choir, graduation day, railway, aviation, automotive,
  bird, botanical, still life, documentary, lifestyle, beauty, cosmetics, skincare, pottery, ceramics, antique shop,
  vintage shop, boutique, salon, clinic, ozon, temu, shein, lazada, shopee, noon, midday, morning, dusk, dawn, sunset,
  sunrise, moon, shade, bio, equestrian, scan, tri x, chat, actor, invoice, history, premium, plan, old blog,
  newsletter, estate agent, realtor, sneak peek, trading card, book cover, valentines, mothers day, fathers day,
  interiors, grid, sitemap, brochure, flyer, webinar, podcast, course, ebook, marketplace, edm, mailer, repo, storybook,
  uploader, audit, plugin, portal, theme, browser, newspaper,
  widget, modal, popup, cart, magazine, publisher, print shop, lab, printer, 旅行, 旅游, 度假, 假期, 出游, 婚礼, 婚纱,
  结婚, 家庭, 全家福, 聚会, 生日, 毕业, 活动, 会议, 年会, 演唱会, 客户, 客人, 产品, 商品, 宝贝, 店铺, 店里, 新品, 新款,
  上新, 样品, 女装, 男装, 童装, 美食, 菜品, 风景, 风光, 人像, 街拍, 宠物, 手机, 相机, 无人机, 航拍, 网站, 网页, 博客,
  文章, 首页, 官网, 封面, 轮播, 员工, 团队, 用户, 上传, 扫描, 导出, 输出, 原始, 供应商, 厂家, 工厂, 房源, 写真, 实拍,
  这次, 本次, 今天, 刚, 翻拍, 民宿, 餐厅, 外卖, 菜单, 亲子, 儿童, 孕妇, 周末, 出去玩, 国庆, 春节, 过年, 团建, 比赛,
  会场, 现场, 后台, 前端, 项目, 仓库, 页面, 小程序, 公众号, 详情页, 投稿, 报名, 甲方, 影楼, 冲印店, 打印店, 平台, 系统,
  服务器, 老师, 同事, 领导, 单张, 头图, 独立站, 身份证, 证件, 考试, 报名照, 公司, 抖店, 速卖通, 跨境, 外贸, 跟拍, 旅拍,
  约拍, 私房, 满月, 周岁, 订婚, 领证, 毕业季, 运动会, 展会, 发布会, 团购, 露营, 徒步, 自驾, 微距, 广告, 宣传, 活动现场,
  电商, 直播, 手作, 烘焙, 咖啡店, 教程, 文档, 案例, 合作伙伴, 落地页, 专题, 驾照, 驾驶证, 社保, 学生证, 工作证, 简历,
  教资, 考研, 入职, 迎亲, 接亲, 答谢宴, 求婚, 纪念日, 百天, 抓周, 开学, 军训, 春游, 秋游, 夏令营, 元旦, 中秋, 端午,
  五一, 圣诞, 跨年, 开业, 剪彩, 培训, 讲座, 路演, 车展, 样板间, 工地, 验房, 二手房, 二手车, 拍卖, 直播间, 大促, 双十一,
  春季新款, 秋冬新款, 夏季新款, 婚宴, 典礼, 仪式, 晚宴, 棚拍, 外景, 写字楼, 新闻, 资讯, 列表, 列表页, 详情, 分享, 运营,
  活动页, 商城, 网店, 买家秀, 卖家秀, 货源, 档口, 上家, 宝宝, 满月照, 百天照, 毕业照, 婚纱照, 介绍, 团队介绍, 关于我们,
  登录页, 店庆, 美团, 大众点评, 饿了么, 全身照, 形象照, 工作照, 艺术照, 夜景, 雪景, 海景, 街景, 秋天, 春天, 夏天, 冬天,
  新生儿, 婴儿, 首屏, 广告位, 广告图, 示意图, 卡片, 网络, 直出, 当兵, 日落, 日出, 户外, 静物, 建筑, 花卉, 星空, 懒加载,
  特写照, 启动图, 选片, 八十年代, 九十年代, 七十年代, 六十年代, 幻灯片, 正片, 站, 页, 环境, 店, 网, 会, 展, 节, 群, 馆,
  端, 栏, 频道, 板块, 模块, 组件, 商店, 商场, 工作室, 瀑布流, 信息流, 评论区, 后台管理, 测试, 演示, 简介, 代理, 分销,
  唯品会, 得物, 有赞, 微店, 快手, 抖音, 闲鱼, 扒, 爬, 爬下来, 扒下来, 下载, 下载下来, 迁过来, 迁移, 搬过来, 截, 尼康,
  佳能, 索尼, 富士相机, 徕卡, 大疆, 华为, 小米, 雨天, 雪天, 晴天, 沙漠, 草原, 雪山, 海边, 古镇, 园林, 寺庙, 酒吧, 教堂,
  舞台, 赛车, 篮球, 足球, 马拉松, 瑜伽, 健身, 舞蹈, 汉服, 古风, 人文, 纪实, 扫街, 打鸟, 潜水, 水下, 题图, 插图, 招聘,
  问卷, 案例展示, 投票, 选手, 目录, 营销, 文档里贴, 乐天, 视频截, 室内, 阴天, 晚上, 夜里, wish购物车, 卡片流, 邮件营销,
  社群, 私域, 私域社群, 朋友圈广告, 录屏, 后台录屏, 工单, 好评, 评价, 发货, 内部, 内部资料, 幼儿园, 学校, 单位, 美客多,
  敦煌网, 阿里巴巴, 国际站, 虾皮, 蘑菇街, 苏宁, 当当, 旧站, 新站, 老站, 错误页, 登录, 注册页, 个人中心, 侧边栏, 页脚,
  导航, 弹窗, 笔记, 种草, 测评, 开箱, 探店, 婚车, 婚庆, 空间, 匿名评审, 评审, 媒体库, 带宽, 谷歌,
  cos, cosplay, tabbar, wireframe, screengrab, infographic asset, splash screen, empty state, navbar, dropdown,
  lightbox gallery, masonry, directory, knowledge base, help center, wiki, forum, intranet, kiosk, app store,
  play store, search results, link preview, social preview, playlist, showreel, lookbook shoot, couples, mini session,
  brand shoot, test shoot, gymnastics, rugby, cricket, regatta, rodeo, airshow, motorsport, pantomime, nativity, fete,
  convention, summit, seminar, hackathon, retreat, offsite, open day, nursery, daycare, contributor, founder, alumni,
  volunteer, doctor, dentist, tenant, rental, lettings, takeaway, deli, florist, brewery, farm shop, gemstone, bead,
  screw, bolt, saddle, bridle, wig, medal, trophy, wreath, garland, ukulele, valve, bike helmet, hair (bow|clip|tie),
  (儿童|婚礼|婚纱|人像|商业|产品|美食|风光|建筑|空间|体育|活动|会议|宠物|生态|静物|珠宝|时尚|纪实|新闻|室内空间)摄影,
  外拍, 跟妆, 抓拍集, 花絮, 私房照, 闺蜜照, 情侣照, 亲子照, 孕照, 孕妇照, 宝宝照, 周岁照, 宠物照, 职业照, 商务照,
  工牌照, 入园照, 登记照, 学士服, 肖像, 商务, 和服, 国风, 漫展, 影展, 摄协, 月赛, 作品, 作品集, 作业, 样片集, 云相册,
  图片直播, 订婚宴, 生日会, 生日宴, 寿宴, 满月酒, 百日宴, 升学宴, 同学会, 家长会, 联欢会, 晚会, 音乐节, 音乐会, 峰会,
  论坛, 沙龙, 研讨会, 招商会, 订货会, 颁奖礼, 开幕式, 毕业典礼, 篮球赛, 足球赛, 球赛, 骑行, 登山, 研学, 庙会, 灯会,
  展览, 画展, 巡检, 七夕, 情人节, 母亲节, 父亲节, 儿童节, 教师节, 万圣节, 元宵, 年货节, 黑五, 双十二, 开学季, 周年庆,
  母婴, 家纺, 家居, 家装, 建材, 五金, 数码, 美妆, 个护, 食品, 餐饮, 茶饮, 服饰, 鞋服, 箱包, 内衣店, 大码女装, 古着,
  中古, 二手, 汽车用品, 户外用品, 宠物用品, 母婴用品, 办公用品, 日用品, 百货, 小商品, 批发, 零售, 微商, 代购, 带货,
  实体店, 花店, 农家乐, 酒店, 客栈, 房产, 中介, 装修, 医美, 诊所, 教培, 在线教育, 政务, 企业, 机械, 工业品, 义乌,
  (商品|产品|文章|新闻|活动|搜索|分类|专题|个人|会员|订单|支付|下载|帮助|引导|启动|欢迎|加载|扫码|关于|招聘|案例|团队|
  博客|相册|结果|内容|落地|着陆)页[面], 主页, 个人主页, 导航栏, 顶栏, 底栏, 页头, 页眉, 工具栏, 标签栏, 宫格, 金刚区,
  入口, 空状态, 骨架屏, 占位, 视差, logo墙, 时间线, 排行榜, 购物车, 工作台, 仪表盘, 大屏, 看板, 表单, 富文本, 编辑器,
  知识库, 帮助中心, 组件库, 站点, 静态站, 门户, 社区, 应用, 客户端, 移动端, 手机端, 电脑端, 桌面端, pc端, 安卓, 鸿蒙,
  小游戏, 游戏, 地图, 接口, 图床, 网盘, 线上, 嘉宾, 讲师, 作者, 会员, 客服, 高管, 店员, 医生, 学员, 赞助商, 友链,
  阿里国际站, 阿里, 转转, 唯品, 京喜, 淘特, 快团团, 小店, 视频号, 视频号小店, 快手小店, 头条, 百家号, 知乎, 豆瓣, b站,
  哔哩哔哩, 携程, 飞猪, 途家, 安居客, 点评, 希音, 煤炉, 雅虎, 半托管, 全托管, 商品卡, 直通车, 图虫, 视觉中国, 图库,
  草莓, 蓝莓, 葡萄, 樱桃, 珍珠, 宝石, 钻石, 螺丝, 螺母, 螺栓, 轮胎, 手柄, 头盔, 五金件, 巧克力, 翡翠, 玛瑙, 配件, 零件,
  奖杯, 吉他, 古筝, 尤克里里, 乐器, 毛线, 鱼缸, 电池, 芯片, 螃蟹, 西瓜, 瓷砖, 墙纸, 灯带, 水龙头, 门锁, 辅料, 视频封面,
  视频缩略图, 视频截图, 合作方, 团队成员, 成员, 伙伴

# Each is a key of `select` and its value.
condition:
  orientation portrait: >-
    portrait, vertical, verticals, upright, tall, portrait (format|orientation|mode|oriented),
    (shot|taken) (vertically|in portrait), taller than (wide|they are wide), upright format, tall format,
    portrait shaped, vertical format, vertically (oriented|shot|framed), 竖, 竖版, 竖屏, 竖向, 纵向, 竖着, 竖拍,
    竖(图|片|幅|版图|屏图|构图|拍图), 竖式, 竖直方向, 纵版, 立着, 高大于宽, 竖拍的
  orientation landscape: >-
    landscape, horizontal, horizontals, wide, landscape (format|orientation|mode|oriented),
    (shot|taken) (horizontally|in landscape), wider than (tall|they are tall), wide format, landscape shaped,
    horizontal format, horizontally (oriented|shot|framed), 横, 横版, 横屏, 横向, 横着, 横拍,
    横(图|片|幅|版图|屏图|构图|拍图), 横式, 水平方向, 宽幅, 宽大于高, 横拍的
  orientation square: >-
    square, square format, square shaped, 正方形, 方形, 方图, 方构图, 方画幅, 方版, 正方, (把|给)方图
  exposure dark: >-
    dark, darker, dim, underexposed, under exposed, gloomy, (poorly|badly|dimly) lit, low light, murky,
    not bright enough, dingy, shadowy, 暗, 较暗, 昏暗, 欠曝, 曝光不足, 暗图, 光线(暗|不足|不好|太暗), 不够亮, 黑,
    黑乎乎, 暗沉, 光线差, 没光, 过暗, 曝光不够, 没曝够
  exposure bright: >-
    bright, brighter, overexposed, over exposed, blown out, blown, 亮, 较亮, 过曝, 曝光过度, 过亮, 曝光过头, 曝过头
  has face: face, 人脸, 脸, 露脸
  has transparency: transparent, transparency, alpha [channel], transparent background, 透明, 透明(背景|底|通道|图)
  first 1: >-
    the first, [the] first (photo|picture|image|shot|pic|file), 第一张, 头一张
comparison:
  over: >-
    over, above, (larger|bigger|more|greater|heavier|longer) than, exceeding, (that|which) (exceed|exceeds), upwards of,
    in excess of, north of, (that|which) (go|goes) over, beyond, 超过, 大于, 高于, 超出, 以上, 多于, 大过, 超了,
    体积(大过|大于|超过), 文件(大过|大于|超过)
  under: under, below, (smaller|less|lighter) than, 小于, 低于, 不到, 不足, 不满, 以下, 少于, 小过, 没到, 未满
  at least: (that|which) are at least, at least, 不小于, 不低于
  wider: wider than
  narrower: narrower than
  taller: (taller|higher) than
  after: (taken|shot|made) after, after, newer than, 之后, 以后, 后
  since: >-
    (taken|shot) since, since, onwards, onward, and later, or later, 以来
  before: (taken|shot|made) before, before, older than, prior to, 之前, 以前
  "": (taken|shot) (in|on|during)
  starting: >-
    (starting|beginning) with, (that|which) (start|starts|begin|begins) with, whose names (start|begin) with,
    prefixed [with], 开头, 打头, 起头
  ending: ending (with|in), (that|which) (end|ends) (with|in), whose names end (with|in), 结尾
  named: >-
    named, called, whose names (contain|include), with the name, with names (containing|like),
    (文件名|名字|名称)[里|中](有|带|含|含有|带有|包含), (文件名|名字|名称)(是|叫|为), 名为, 叫做,
    (文件名|名字|名称)(含|带|有|含有|带有|包含)
format:
  jpeg: jpg, jpeg, jpe
  png: png
  webp: webp, web p
  tiff: tiff, tif
  avif: avif
  gif: gif
  bmp: bmp, bitmap
  jxl: jxl, jpeg xl
  heic: heic, heif, hif
  raw: raw, raws, cr 2, cr 3, nef, arw, dng, raf
