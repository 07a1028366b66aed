# Words by which remarks.py and causes.py know a clause that only explains the request. They change how no other word is read.

# People, systems, gear, places and dates that stand outside the picture.
outside: >-
  client, customer, buyer, shopper, visitor, user, reader, viewer, follower, audience, boss, manager, editor, designer,
  developer, colleague, coworker, supplier, vendor, factory, manufacturer, agency, publisher, lawyer, legal, marketing,
  mum, mom, dad, mother, father, wife, husband, son, daughter, sister, brother, friend, grandma, grandpa, aunt, uncle,
  seller, uploader, audit, engine, competitor,
  rival, thief, thieves, someone, somebody, nobody, everyone, people, parent, school, company, business,
  brand, team, tutor, teacher, judge, reviewer, moderator, lab, printer, printing, newspaper, magazine, brochure, flyer,
  catalog, booklet, album, newsletter, slideshow, presentation, poster, portfolio, exhibition, contest, competition,
  shop, store, listing, marketplace, platform, portal, form, site, website, page, homepage, blog, app, cms, theme,
  template, layout, grid, column, component, plugin, script, pipeline, build, backend, server, cdn, hosting, browser,
  safari, chrome, firefox, outlook, windows, android, ios, google, lighthouse, pagespeed, seo, software, system, design,
  mobile, screen, monitor, laptop, computer, disk, storage, bandwidth, connection, upload, download, loading, inbox,
  phone, camera, lens, sensor, flash, tripod, scanner, lightbox, softbox, bulb, lighting, iso, setting, weather, sun,
  daylight, venue, church, studio, rule, policy, guideline, standard, spec, privacy, deadline, launch, budget, today,
  megapixel, base64, email client, css, html, ci, api, code, framework, library, viewport, desktop, mac, macbook, tablet,
  ipad, iphone, tv, projector, accountant, agent, landlord, bride, groom, couple, intern, assistant, partner, retailer,
  wholesaler, stockist, distributor, warehouse, courier, admin, dev, qa, tester, tomorrow, tonight, week, weekend, month, monday, tuesday, wednesday, thursday, friday, saturday, sunday,
  客户, 客人, 顾客, 买家, 用户, 访客, 读者, 粉丝, 老板, 领导, 甲方, 编辑, 设计, 设计师, 修图师, 美工, 运营, 前端, 后端, 同事, 供应商, 厂家,
  工厂, 印厂, 印刷, 冲印, 打印, 出版社, 律师, 法务, 同行, 别人, 被人, 大家, 家长, 学校, 老师, 公司, 品牌, 评委, 审核, 报纸,
  杂志, 画册, 相册, 相框, 海报, 课件, 展览, 比赛, 图库, 店, 平台, 后台, 系统, 网站, 官网, 网页, 页面, 博客, 小程序, app,
  模板, 排版, 列表, 组件, 插件, 脚本, 服务器, 浏览器, 谷歌, 软件, 深色模式, 屏幕, 电脑, 硬盘, 内存, 存储, 带宽, 流量, 网速,
  加载, 上传, 下载, 邮箱, 手机, 相机, 镜头, 传感器, 闪光灯, 三脚架, 扫描仪, 灯箱, 灯光, 感光度, 天气, 太阳, 阳光, 场地,
  规定, 规则, 规范, 标准, 隐私, 上线, 上架, 上新, 开业, 交稿, 发布, 活动, 预算, 今天, 明天, 后天, 当时, 那天, 下周, 周末,
  万像素, 大屏, 投影仪, 平板, 代码, 接口, 框架, 测试, 产品经理, 新娘, 新郎, 新人, 中介, 经销商, 代理, 客服, 助理, 仓库, 杂志社,
  下个月, 周(一|二|三|四|五|六|日)

# A clause that opens with one of these tells the aim or the speaker's story, whatever it speaks of.
opening: >-
  i, we, my, our, 我,
  so, so that, because, since, otherwise, or else, 方便, 便于, 以便, 为了, 因为, 这样, 好让, 避免, 防止, 免得, 以免, 省得,
  不然, 否则, 毕竟, 用来, 用于, 拿来, 拿去

# What follows one of these may be somebody's wish.
wanting: >-
  want, wanted, need, needed, require, required, expect, ask, asked, request, requested, like, prefer, love, adore, hate,
  dislike, wish, hope, demand, insist, suggest, suggested, say, said, told, complain, complained, should, must, ban,
  think, feel, look, seem, find, reckon, 觉得, 认为, 要, 想, 让, 叫, 希望, 喜欢, 偏爱, 讨厌, 嫌, 说, 建议, 投诉, 得,
  应该, 必须, 禁止

# After a `wanting` word, these ask for nothing more.
harmless: >-
  (for|on|about) (it|that|this), to (make out|zoom|see|look|browse|inspect), us to, me to,
  so, consistency, it (cloned|copied|stolen|found|leaked), to (go out|go live|go up|ship|launch|send|post|list|know|print|sell|use|upload|share), 知道, 在, 读, 看, 做(传单|海报|课件), 求[的], 的, 用[的|到], 放[到|在], 发[到|给], 传[到], 交,
  拿[去|来], 上(线|架|新), 开业, 印刷, 打印, 冲印, 能用

# The `wanting` words that may just report something.
telling: say, said, told, complain, complained, think, feel, look, seem, find, reckon, 觉得, 认为, 嫌, 说, 投诉, 得, 让

# With one of these, a statement may ask for more or hold for some photos, whatever cause it gives.
asking: >-
  ugly, hideous, showing, visible, in (the|every) (shot|frame|picture|photo), sticking, poking, scratch, scratched, dent,
  dented, stain, stained, crease, creased, wrinkled, dirty, dusty, smudge, fingerprint, glare, reflection, missing, wrong,
  broken, corrupt, though, as well, instead, some, several, a few, a couple, half, most, one of, two of, three of,
  at the end, others, rest, hers, already, yet, later, separate, different treatment, could use, could do with, would be, maybe,
  a hair on, shiny, burnt out, is the product, is what, can see the, 拍进, 就好, 就行, 能看到, 没有色差, 难看, 丑, 露出, 穿帮, 划痕, 污渍, 褶, 皱, 脏, 指纹, 灰尘, 瑕疵, 坏了, 有(几|两|三|一)(张|个), 有些是, 有的, 部分, 一半, 个别,
  那(张|几张|份|批|组), 其他, 其它, 其余, 别的, 已经(做|弄|修|改|处理), 最好, 顺便, 也(要|得), 还(要|得), 一下

# With one of these, words may speak of only some photos. Nothing leaves them out: no remark, cause or paraphrase.
picking: >-
  (in|on|for|to|of|just|only) (a few|a couple|a handful|several|certain) (of them|of these|shots|photos|pictures|frames|files),
  (in|on) (a few|a couple|a handful|one or two), (first|second|other|last|latter|front|back) half, every (other|second|third),
  the (morning|afternoon|evening|night|day|indoor|outdoor|old|new|early|late|summer|winter|spring|autumn) (set|batch|lot|
  series|range|line|collection), (someone|somebody) else, elsewhere, (is|are) what (needs|need|loads|load|matters|counts),
  (is|are) the (problem|issue|culprit|exception|worst), (load|loads|look|looks|work|works) (fine|ok|okay) already,
  (quickly|fast|bright|sharp|small|big|good) enough already, (quickly|fast) enough, (shouldn't|shouldnt|should not|
  mustn't|must not|needn't) (have|get|carry|show) (it|one|that|this), (gave|given|give|signed|has given|have given)
  (permission|consent), different story, another matter, (doesn't|don't|does not|do not) (apply|need to change),
  (rejected|refused|flagged|ordered|picked|chose|bought|wants|want|needs|need) (two|three|four|five|six|a few)
  (of|photos|shots), (rejected|refused|flagged|ordered) (two|three|four|five|six),
  (有|来|了|只|就|要|挑|选|订)(两|三|四|五|六|七|八|九|几)张, 个别, 少数, 有(一)半, 隔一(张|页|个), 单独(出|做|弄),
  的(别|不要|不用|不必|不加|不改|不压|不裁|除外), (封面|首图|主图|海报)(不一样|不同|例外), 都授权, 同意(了|过), 先不, 别人(在|会)(做|弄|修),
  (is|are) the (product|merchandise), 就是(商品|产品|要卖的)

# These end as a plural does, but follow a subject: "the CI check fails".
verbs: >-
  fails, breaks, ignores, rejects, refuses, accepts, expects, requires, allows, supports, complains, chokes, crashes, freezes,
  struggles, suffers, loads, renders, displays, serves, compresses, stretches, squashes, resizes, converts, saves, sends,
  gives, takes, makes, gets, goes, comes, does, says, tells, shows, uses, runs, opens, closes, starts, begins, ends,
  launches, arrives, charges, costs, insists, prefers, likes, loves, hates, thinks, keeps, brings, separates
