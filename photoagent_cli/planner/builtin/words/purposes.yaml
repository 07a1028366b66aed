# Roles for saying what the photos are for. Each recipe lists its own name in its `phrases` key.

# Beside the name of a recipe, these ask for nothing more.
recipe_cue: >-
  ready, prep, prepare, prepped, compliant, comply [with], compliance, conform [to], meet, satisfy, follow, match, pass,
  per, according to, suitable, suit, acceptable, accepted, approved, friendly, proof, worthy, appropriate, optimized,
  required, requirement, rule, spec, specification, guideline, standard, recommended,
  (image|photo) (requirement|rule|spec|guideline|standard), listing, list, main, main (image|photo|picture|pic),
  hero (image|shot), primary (image|photo), marketplace, seller central, fba, shop, store, storefront, product page,
  feed, upload, post, sell, selling, send, share, attach, attachment, going (on|to|up on), (i|we) sell,
  (im|i am|we are|were) (selling|listing), usual, official, proper, use, usable, copy, separate, set, online,
  application, gallery, carousel, thumbnail, product listing, rules say, compatible, marketplace rules, live, going,
  stuff, treatment, the works, routine, rejected, keeps rejecting, wont (accept|take|upload), bounce, check,
  image check, review, validation, right, correctly, not compliant, what size [do|should] [they|these|it] [need to] be,
  whatever size (they|it) (need|needs|want|wants), i list, (i|we) list on, marketplace ready, collection page,
  product pages, detail page, search results, brand store, seller, seller account, vendor, a listing, new listing,
  relist, launch, submit, submission, publish, import, bulk upload, recommends, recommendation, best practice, policy,
  policies, criteria, format rules, image rules, size rules, attachments are too big, says, what size things should be,
  keep (cropping|cutting) [off] my (product|photos) [off], whatever, storefront listing, listing images, listing photos,
  product feed, merchant, shop front, go live, going live, approval, get approved, be accepted, compliant with,
  in line with, up to (spec|standard), by the book, their way, one set, a set, print ready, recommend, suggested,
  requires, demands, usual treatment, uploader, spec sheet, house style, house rules, standards,
  ready to (go|list|upload|post|send), upload ready, listable, shipshape, up to (scratch|snuff|par|code),
  tick the boxes, by the rules, 上架, 上传, 传, 上新, 发, 发到, 发给, 发送, 发布, 分享, 符合, 满足, 达到, 适合, 适配,
  适用, 要求, 规范, 标准, 规则, 规格, 合规, 平台, 店, 店铺, 首图, 主图, 商品主图, 卖, 能用, 可用, 准备, 附件, 能过审,
  过审, 审核, 各一套, 两套, 两个平台, 报名, 办, 常规, 通用, 正规, 笔记, 好, 别人, 朋友, 客户, 家人, 轮播图, 轮播, 详情,
  各一份, 都要用, 要用, 用的, 能发, 好发, 发出去, 寄, 发过去, 发不出去, 传不上去, 发不了, 传不了, 被拒, 不通过,
  审核不过, 传不过去, 发不过去, 封面, 不合规, 不符合[要求], 不达标, 不合格, 商家, 卖家, 店家, 后台, 发品, 铺货, 刊登,
  上传商品, 商品页, 搜索图, 图片规范, 官方, 推荐, 建议, 提交, 达标, 合格, 适用于, 拿来, 用得上, 老是不过, 总是不过,
  一直不过, 过不了, 审核老是不过, 店面, 旗舰店, 专营店, 网店, 小店, 开店, 上线, 推新, 主图位, 展示图, 宝贝主图, 按规定,
  照规矩, 平台规定, (德国|美国|日本|英国|法国|欧洲|北美|加拿大|澳洲|国际)站, 自营, 出品, 合适, 合适的, 相应, 对应,
  竖版比例, 交, 交了, 广告, 购物广告, 照着, 来一套, 要收, 规矩, 规定的, 那一套, 那套, 路数, 玩法, 门槛, 硬性要求,
  尺寸要求, 图片要求, 上图, 传图, 铺品, 上品, 上货, 挂链接, 链接, 发布商品, 创建商品, 过检, 机审, 质检, 白底图规范,
  橱窗图, 能上, 能传, 能过, 直接用, 直接传, 直接发, 看样, 看货, 确认, 过目, 群里, 班级群, 家长群, 工作群
# Beside one of these, the name tells where the photos came from, and is no purpose.
origin: >-
  downloaded, saved, received, scraped, grabbed, copied, screenshotted, came from, scan of, 下载, 下载的, 收到, 收到的,
  保存的, 存的, 存下来的, 扒的, 扒下来的, 截的, 找的, 发来的, 发过来的, 传来的, 传过来的
# Verbs that a purpose makes exact, if their clause says no more: "shrink for email".
sizing: >-
  resize, re size, size, sized, shrink, compress, reduce, downsize, downscale, scale, scale down, smaller, small,
  small enough, enough, optimize, format, export, save, output, crop, fit, keep, limit, cap, file size, dimension,
  right size, light, lighter, down, (reduce|shrink|lower|decrease) [the] file size, too (big|large|heavy), fix, create,
  generate, produce, process, edit, improve, clean up, sort it out, scaled to fit, to fit, 压缩, 压, 压小, 缩小, 缩,
  改小, 弄小, 变小, 小, 尺寸, 大小, 体积, 格式, 导出, 输出, 保存, 裁, 裁剪, 优化, 生成, 太大, 一点, 点, 一些, 些,
  (修|处理|弄|调|p|调整)[一]下, 压一压, 压压, sort (these|them|this) out, 出图, 改图, 做图, 出一下, 整一下, 改一下

# A use that has no recipe. The plan notes it as the reason.
reason: >-
  for [my|the|our|a|an] [online|new|own] (shop|store|listing|catalog|catalogue|portfolio|client|customer|app|newsletter|brochure|flyer|menu|presentation|slides|deck|resume|cv|profile|team page|about page|lookbook|album|yearbook|magazine|docs|readme|cms|cdn),
  for [my|the|our|a|an] (facebook|fb|twitter|linkedin|pinterest|tiktok|social media|social|socials|poshmark|depop|vinted|mercari|zillow|mls|airbnb|wordpress|woocommerce|squarespace|wix) [feed|post|grid|profile|page|listing|shop|store|site|banner|header],
  for (stories|reels|print|printing|the printer|the lab|the print lab|proofing|client (proofing|review|delivery)|delivery|archiving|the archive|archive|mobile|desktop|retina|sharing|upload|uploading|privacy|privacy reasons|gdpr|seo|performance|speed|faster loading|lazy loading|ecommerce|e commerce|srcset|a srcset|responsive images),
  for [my|the|our|a|an] (hero|header|banner|card|gallery|grid|carousel|slider|homepage|landing page|product grid|product page) [section|slot|component],
  before (i|we) (post|share|send|upload|publish) [them|it|these] [online],
  before (posting|sharing|sending|uploading|publishing) [them|it|these] [online],
  to (post|share|upload|publish) [online|on instagram|on facebook], to save (space|bandwidth|disk space),
  to speed up [the|my] (site|page|page load), as a (gift|present),
  for (my|our) (mom|mum|dad|mother|father|parents|wife|husband|girlfriend|boyfriend|friend|grandma|grandpa|sister|brother|family),
  nothing fancy, tiktok [shop], facebook [marketplace], depop, poshmark, vinted, mercari, pinterest, linkedin,
  woocommerce, squarespace, wix, wordpress, as a test, to test, aliexpress, temu, shopee, lazada,
  for (screen|screens|a background image|a background|backgrounds|zoom|the grid|thumbnails|a test),
  for use as a (background|backdrop|wallpaper|banner), [small] previews for the client, archival,
  (i|we) will (grade|edit|finish) (it|them) later, ill (grade|edit|finish) (it|them) later,
  for [my|the|our|a|an] (wedding album|photo book|photobook|calendar|greeting card|christmas card|business card|poster session|press kit|media kit|pitch deck|annual report|price list|line sheet|wholesale catalog|trade show|craft fair|market stall|kickstarter|crowdfunding page|ad campaign|competition|contest|exhibition|stock site|stock agency|digital frame|photo frame|screensaver|dating profile|forum|wiki|intranet|knowledge base|help center|email signature|storybook|static site|jekyll site|hugo site|next js site),
  to (cut|reduce|lower) (load|loading) times, to (improve|help) (page speed|load times|performance|seo),
  to protect (privacy|their privacy|my privacy), to (stop|prevent|deter) (theft|copying|people stealing them),
  from (my|our|the) (website|site|blog|phone|camera|camera roll|scanner|sd card|memory card|supplier|photographer|designer|client|last shoot),
  straight (from|out of) [the|my] camera, sooc,
  for (a|an|the|my|our) (mood board|vision board|zine|newsletter header|press release|grant application|school project|thesis|report|manual|user guide|product sheet|data sheet|spec sheet|invoice|quote|proposal),
  for [my|the|our|a|an] (billboard|banner ad|social cards|social card|link previews|print catalog|printed catalog|footer|sidebar|navbar|modal|login page|checkout|blog cards|email template|slide deck|trade stand|vinyl banner|poster|flyer|lookbook|market|wholesaler|buyer|retoucher|editor|magazine spread|school|paper|journal),
  (every|each) (byte|kb|kilobyte) counts, wayfair, faire, reverb, grailed, zalando, rakuten, mercado libre, ozon,
  coupang, shein, bigcommerce, magento, webflow,
  for [the|a|our|my] (dark|light|black|white) (header|footer|navbar|theme|site|website|page|section),
  for use (behind|under|beneath|with) [white|the] (text|copy|headings|headlines),
  for [the|a|our|my] [mobile|app] (splash screen|loading screen|lock screen|home screen|login screen),
  to save [a few|some] (bytes|kilobytes|kb|on bandwidth|storage),
  for (a|an|the|my|our) (section|page|hero|modal|slide|card|login|header|site|website|app|desktop|video call) (background|backdrop),
  for (an|the|my|our) email (signature|footer|template|campaign), email signature,
  (so|so that) (they|it) (work|works|can work|can be used) as [subtle|a] (backgrounds|background|backdrops|wallpaper),
  (will|happy to|can|ill) (give|send|pay|tip) [reddit] (gold|silver|a tip|karma),
  for [the|my|our|a|an] (invitations|invites|save the dates|order of service|wedding website|thank you cards|
  yearbook page|school site|club website|parish magazine|trade catalog|brand directory|price comparison (feed|site)|
  training set|dataset|test (db|database|fixtures)|demo|prototype|staging site|docs site|kiosk|projector|e ink display|
  telly|tv|laptops|tablets|phones|zoom calls|apple podcasts|spotify|discord|slack|notion|substack|medium|ghost|
  mailchimp|behance|dribbble|flickr|500 px|stock submission|craigslist|gumtree|offerup|whatnot|abebooks|discogs|folksy|
  not on the high street|redbubble|big cartel|doordash|uber eats|deliveroo|rightmove|zoopla|autotrader),
  (for|to (help|fix|improve|boost)) [the|my|our] (core web vitals|web vitals|lcp|lighthouse score|pagespeed score|
  page weight|conversions|click through|accessibility),
  to (cut|reduce|lower|trim|slash) [the|our] (page weight|page size|bundle size|bandwidth|hosting costs|storage costs|
  cdn bill), (every|each) (byte|kb|kilobyte) (matters|helps),
  to (match|suit|go with|fit) (our|my|the) (cards|theme|design|layout|grid|site design|ui|template),
  [要|准备|用来|方便|好]发(微博|抖音|闲鱼|公众号|网上|到网上), (给|发给|交给)(客户|客人|甲方)[看|选片|预览|挑],
  [要|准备|用来|拿去|用于](打印|冲印|印刷|洗照片|存档|归档)[用],
  (电商|店铺|详情页|公众号|朋友圈|抖音|闲鱼|微博|简历|移动端|手机端|小程序|列表页|首页|app)[上|里][要]用[的], 电商,
  (节省|省点|省)(空间|流量|带宽), (加载|打开)[更|能]快[一点|点|些], 加快加载[速度], (保护|注意)隐私, 防(止|)盗图,
  防止(被盗|盗用|别人盗图), 防盗, (发|传|上传)[到](网上|出去)(之前|前), 发[之]前, 闲鱼, 微博, 先试试, 抖店, 抖音小店,
  速卖通[用的], 虾皮, (考试|考研|教资|公务员|入职)[报名][照|用|用的],
  (淘宝|天猫|京东|拼多多)[的]详情(页|图)[用|用的|里用], 显[得](高级|专业|干净|好看|有档次|有质感),
  看[着|起来](舒服|高级|专业)[点|一点|些], 做[成]背景图[用], 当背景[图]用, 我[后面|之后|回头]自己(调|修),
  (分享|上传|发布|发出去)(前|之前), 给客户的小样, 小样,
  (做|印|用于|用来做)(相册|影集|台历|日历|明信片|名片|画册|宣传册|展板|易拉宝|ppt|课件|年报|报价单|产品目录)[用],
  (参加|用于|拿去)(比赛|参赛|展览|评选), (放|传)[到|在](论坛|知乎|b站|豆瓣|领英|内网|文档)[上|里][用],
  (提高|提升|优化)(加载速度|打开速度|性能), (怕|防止|避免)(被盗图|泄露隐私|泄密|侵权),
  给(爸妈|家里人|长辈|孩子|老婆|老公|朋友)看, 直出[的],
  从(手机|相机|网站|网上|网盘|内存卡)[上|里](导出|导|下|拷|传)[出来|下来|过来]的, (投|做|发)[个]朋友圈广告[用],
  [微信]公众号[文章|推文][配图|里|用|用的], 微信小程序[里][用|用的], [微信]视频号[用],
  (落地页|活动页|专题页|登录页|h 5[活动页|页面])[上|里][要]用[的], 能省一点是一点, 省一点是一点,
  (静态站|页面|组件|轮播组件|懒加载|列表|详情|直播间|官号|海报|ppt|课件)[里|上][要]用[的],
  给(印厂|印刷厂|打印店|冲印店|图库|杂志社|编辑|供应商|代运营|美工|设计师), 宝贝描述[里][用|用的],
  (深色|暗黑|夜间)模式[下][也][要]能用, (做|印)[成|个](传单|海报|宣传单|名片|菜单|贴纸|包装)[用],
  [要|准备]拿去(做|印|洗|装|打)(海报|传单|相册|框|裱|照片|喷绘|名片|贴纸), 做[个][手机|app]启动页,
  (给|留给)(运营|前端|后端|美工|同事|领导|甲方)[用|看], (阴天|晚上|夜里)拍的, 隐私起见, 保险起见, 安全起见, 合规要求,
  (暗色|深色|暗黑|夜间|浅色)(模式|主题)[下|里][要]用[的], (后面|之后|回头|我)自己(排版|合成|抠|加字|拼图), 免得退货,
  (给|发给|交给|拿给|传给|留给)(客户|客人|甲方|老板|领导|买家|顾客|新人|新娘|家长|同事|设计|美工|运营|工厂|代理|编辑|
  朋友|家里人|爸妈|外婆|奶奶)(确认|过目|看样|看货|看看|看的|审核|审稿|选图|挑片|打样|排版|参考|留念|存档|交差)[用|用的],
  (做|印|洗|出|当|用作|用来做|拿去做|拿来做)[个|成|一本|一套](手账|手帐|请柬|请帖|贺卡|挂历|相框摆台|摆台|照片书|纪念册|
  毕业册|作品集|小册子|折页|菜单|包装盒|吊牌|喷绘|灯箱|背景板|海报素材|演示数据|测试数据|训练集|数据集|教程配图)[用|
  用的|打印], (图个|图一个|求个|就图)(省事|方便|好看|清爽|吉利),
  (为了|方便|好)(过审|上传|传输|分享|存档|备份|排版|打印|发送|管理|查找|整理|对账|选片|加载), (做|搞|优化)[一下|下]seo,
  (省|节约|节省)[点|些|一点](存储|硬盘|内存|cdn费用|流量费|服务器空间|成本), 涉及[到](隐私|个人隐私|用户隐私|个人信息),
  出于(隐私|安全|合规|版权)[考虑|原因], (用户|客户|个人)隐私,
  (提高|提升|增加|冲冲|拉高)(点击率|转化率|转化|销量|曝光量|颜值), 弱网(体验|环境)[好点|好一点|更好|友好],
  (玩玩|玩一下|玩儿|好玩|图一乐|留个纪念|做个纪念|留作纪念)

# Unlisted words after one of the first, or before one of the second, name a use too: "for the lab", 投稿要求.
opens_reason: for, ahead of, because of, due to, caused by, thanks to, 发给, 交给, 传给, 拿去, 放到, 传到, 上传到
closes_reason: >-
  rules, requirements, guidelines, specs, (asks|asked) for, (wants|requires|needs|accepts|allows) [them|it],
  only (takes|accepts|allows), says, rejects, rejects (uploads|files|images|anything),
  wont (take|accept) (uploads|files|images|anything), limit is, caps,
  要求, 规定, 限制, 要用, 用的, 要的, 说, 只收, 只支持, 只能传, 只接受

# A clause with one of these and no word of editing is background or thanks. The plan notes it.
remark: >-
  (i|we) (have|got|just got) [some|a few|a bunch of|a lot of|lots of|a folder of|a batch of|a set of|about],
  ive got [some|a few|a bunch of], (these|those|they|here) are, this is, heres,
  (i|we) (sell|run|own|shot|took|photographed|went|know|tried),
  (im|i am|we are) (a|an|selling|building|making|launching|opening|new|working on),
  (it|this|these|they) (was|were) (taken|shot), taken, appreciate, appreciated, grateful, thankful,
  (it|this|that|they|these|photo|picture|he|she|would) (mean|means|meant) (a lot|alot|the world|a great deal|so much),
  passed, passed away, died, gift, present, greetings,
  first (post|time), story, [will] tip, much love, any help, nothing fancy, no rush, sorry, favorite,
  (shot|taken) (indoors|outside|at night|in low light|without flash|on), no idea,
  (i|we) (just|recently) (opened|started|launched|shot|took|got), (i am|im) new to,
  (my|our) (client|customer|boss|editor|printer|supplier|developer) (says|said|wants|asked|complained|sent),
  (this|it) is for, long story, thanks for (looking|reading|your time), hope (this|that) (helps|makes sense),
  let me know, love you, you rock, (i|we) have no idea, not sure what size,
  (my|our) (shop|store|site|website|brand) (sells|is),
  (i am|im) (not|no) (a designer|a photographer|expert|good at this), (i|we) (cant|cannot) afford, deadline is,
  due (today|tomorrow), (i|we) (handmake|resell|manufacture),
  我是(卖|做|开), 我(开了|有一批|有一些|有几|刚拍|拍了|在做|卖), 这(是|些是|批是|组是), 谢, 辛苦了, 急, 第一次, 新手,
  客户(要|催|说|嫌), 明天(要|就), 不是(一天|同一天|一起|一次)拍的, 刚开店, 新开的店, 老板(说|要|让), 领导(说|要|让),
  运营(说|要|让), 设计(说|给的), 供应商(给|发)的, 厂家(给|发)的, 不太会, 不懂, 小白, 求助, 帮个忙, 救急,
  我们(家|店|公司)(是|做|卖), 我(做|开)(电商|网店|淘宝店|微商|外贸)的, 我不是(专业|美工), 没有美工, 赶时间, 等着用,
  今天就要
# So is a clause that opens with one of these, beside a request that is understood.
narrator: >-
  i, im, ive, we, were, my, our, he, she, hes, shes, his, her, it, its, this, that, thats, they, you guys, 我, 我们, 他,
  她

# Where two clauses have one of these, each is an output of its own.
version: version, copy, variant, one, another, one set, a set, 一份, 一版, 一套, 一张, 版本, 另一(份|版|套|张)
