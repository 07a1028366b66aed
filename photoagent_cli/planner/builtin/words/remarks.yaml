# Words by which a clause that only explains the request is known. They change how no other word is read.

# People, systems, gear, places and dates that stand outside the picture.
outside: >-
  client, customer, buyer, shopper, visitor, user, reader, viewer, follower, audience, boss, manager, editor,
  designer, developer, colleague, coworker, supplier, vendor, factory, manufacturer, agency, publisher, lawyer, legal,
  marketing, mum, mom, dad, mother, father, wife, husband, son, daughter, sister, brother, friend, grandma, grandpa,
  aunt, uncle, seller, uploader, audit, engine, competitor, rival, thief, thieves, someone, somebody, nobody,
  everyone, people, parent, school, company, business, brand, team, tutor, teacher, judge, reviewer, moderator, lab,
  printer, printing, newspaper, magazine, brochure, flyer, catalog, booklet, album, newsletter, slideshow,
  presentation, poster, portfolio, exhibition, contest, competition, shop, store, listing, marketplace, platform,
  portal, form, site, website, page, homepage, blog, app, cms, theme, template, layout, grid, column, component,
  plugin, script, pipeline, build, backend, server, cdn, hosting, browser, safari, chrome, firefox, outlook, windows,
  android, ios, google, lighthouse, pagespeed, seo, software, system, design, mobile, screen, monitor, laptop,
  computer, disk, storage, bandwidth, connection, upload, download, loading, inbox, phone, camera, lens, sensor,
  flash, tripod, scanner, lightbox, softbox, bulb, lighting, iso, setting, weather, sun, daylight, venue, church,
  studio, rule, policy, guideline, standard, spec, privacy, deadline, launch, budget, today, megapixel, base64,
  email client, css, html, ci, api, code, framework, library, viewport, desktop, mac, macbook, tablet, ipad, iphone,
  tv, projector, accountant, agent, bride, groom, couple, retailer, wholesaler, stockist, distributor, warehouse,
  internet, wifi, traffic, intern, nephew, niece, assistant, dentist, council, bug, ticket, hard drive, 实习生, 侄子, 助理,
  前台, 电视, 佳能, 尼康, 索尼, 显示器, 店招,
  partner, marketing team, web guy, landing page, demo, relaunch, 店长, 主管, 经理, 合同, 验收, 年会, 投稿, 归档, 交货,
  courier, admin, dev, qa, tester, tomorrow, tonight, week, weekend, month, monday, tuesday, wednesday, thursday,
  friday, saturday, sunday, 客户, 客人, 顾客, 买家, 用户, 访客, 读者, 粉丝, 老板, 领导, 甲方, 编辑, 设计, 设计师, 修图师, 美工, 运营, 前端, 后端, 同事, 供应商, 厂家,
  工厂, 印厂, 印刷, 冲印, 打印, 出版社, 律师, 法务, 同行, 别人, 被人, 大家, 家长, 学校, 老师, 公司, 品牌, 评委, 审核, 报纸, 杂志, 画册, 相册, 相框, 海报, 课件, 展览, 比赛, 图库,
  店, 平台, 后台, 系统, 网站, 官网, 网页, 页面, 博客, 小程序, app, 模板, 排版, 列表, 组件, 插件, 脚本, 服务器, 浏览器, 谷歌, 软件, 深色模式, 屏幕, 电脑, 硬盘, 内存, 存储, 带宽,
  流量, 网速, 加载, 上传, 下载, 邮箱, 手机, 相机, 镜头, 传感器, 闪光灯, 三脚架, 扫描仪, 灯箱, 灯光, 感光度, 天气, 太阳, 阳光, 场地, 规定, 规则, 规范, 标准, 隐私, 上线, 上架, 上新,
  开业, 交稿, 发布, 活动, 预算, 今天, 明天, 后天, 当时, 那天, 下周, 周末, 万像素, 大屏, 投影仪, 平板, 代码, 接口, 框架, 测试, 产品经理, 新娘, 新郎, 新人, 中介, 经销商, 代理, 客服,
  仓库, 杂志社, 下个月, 周(一|二|三|四|五|六|日)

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
  (for|on|about) (it|that|this), to (make out|zoom|see|look|browse|inspect), us to, me to, so, consistency,
  it (cloned|copied|stolen|found|leaked),
  to (go out|go live|go up|ship|launch|send|post|list|know|print|sell|use|upload|share), 知道, 在, 读, 看, 做(传单|海报|课件),
  [重新](开店|开张|开卖), 挂(房源|出去|网上), 这些(发票|图|照片|单据), 求[的], 的, 用[的|到], 放[到|在], 发[到|给], 传[到], 交, 拿[去|来], 上(线|架|新), 开业, 印刷, 打印,
  冲印, 能用

# The `wanting` words that may just report something.
telling: say, said, told, complain, complained, think, feel, look, seem, find, reckon, 觉得, 认为, 嫌, 说, 投诉, 得, 让

# With one of these, a statement may ask for more or hold for some photos, whatever cause it gives.
asking: >-
  make sure, ensure, be sure, 确保, 保证, 务必, ugly, hideous, showing, visible, in (the|every) (shot|frame|picture|photo), sticking, poking, scratch, scratched,
  dent, dented, stain, stained, crease, creased, wrinkled, dirty, dusty, smudge, fingerprint, glare, reflection,
  missing, wrong, broken, corrupt, though, as well, instead, some, several, a few, a couple, half, most, one of,
  two of, three of, at the end, others, rest, hers, already, yet, later, separate, different treatment, could use,
  could do with, would be, maybe, a hair on, shiny, burnt out, is the product, is what, can see the, 拍进, 就好, 就行, 能看到,
  没有色差, 难看, 丑, 露出, 穿帮, 划痕, 污渍, 褶, 皱, 脏, 指纹, 灰尘, 瑕疵, 坏了, 有(几|两|三|一)(张|个), 有些是, 有的, 部分, 一半, 个别, 那(张|几张|份|批|组), 其他, 其它,
  其余, 别的, 已经(做|弄|修|改|处理), 最好, 顺便, 也(要|得), 还(要|得), 一下

# With one of these, words may speak of only some photos. Nothing leaves them out: no remark, cause or paraphrase.
picking: >-
  (in|on|for|to|of|just|only) (a few|a couple|a handful|several|certain) (of them|of these|shots|photos|pictures|frames|files),
  (in|on) (a few|a couple|a handful|one or two), (first|second|other|last|latter|front|back) half,
  every (other|second|third),
  the (morning|afternoon|evening|night|day|indoor|outdoor|old|new|early|late|summer|winter|spring|autumn) (set|batch|lot| series|range|line|collection),
  (is|are) the (one|ones) (people|that|we|i|customers|everyone), sold separately, (has|have) (paid|consented|agreed),
  (really|actually) (does|do) (lean|tilt|slope), (is|are) part of the (product|design|set|item), copyright (field|tag),
  (nothing|not|not at all) like the (real|actual) (thing|product|item), no longer (stock|sell|make|carry), discontinued,
  (is|are) being printed, 停产, 下架了, 不卖了, 单卖, 另售, 不(送|含|包含)的, (同事|别人|助理|搭档)负责, 同意露脸, 已经付(款|钱|过),
  本来就是(斜|歪)的, (新拍|后拍|新)的[已经]够(大|亮|清楚), 版权字段, 另当别论, (封面|首图)是要(印|打印),
  (someone|somebody) else, elsewhere, (is|are) what (needs|need|loads|load|matters|counts),
  (is|are) the (problem|issue|culprit|exception|worst), (load|loads|look|looks|work|works) (fine|ok|okay) already,
  (quickly|fast|bright|sharp|small|big|good) enough already, (quickly|fast) enough,
  (shouldn't|shouldnt|should not| mustn't|must not|needn't) (have|get|carry|show) (it|one|that|this),
  (gave|given|give|signed|has given|have given) (permission|consent), different story, another matter,
  (doesn't|don't|does not|do not) (apply|need to change),
  (rejected|refused|flagged|ordered|picked|chose|bought|wants|want|needs|need) (two|three|four|five|six|a few) (of|photos|shots),
  (rejected|refused|flagged|ordered) (two|three|four|five|six), (有|来|了|只|就|要|挑|选|订)(两|三|四|五|六|七|八|九|几)张, 个别, 少数,
  有(一)半, 隔一(张|页|个), 单独(出|做|弄), 的(别|不要|不用|不必|不加|不改|不压|不裁|除外), (封面|首图|主图|海报)(不一样|不同|例外), 都授权, 同意(了|过), 先不,
  别人(在|会)(做|弄|修), (is|are) the (product|merchandise), 就是(商品|产品|要卖的),
  (aren't|arent|isn't|isnt|are not|is not) (mine|ours|included|part of), (belong|belongs) to,
  (its|their) own (assets|set| images|photos|versions), (goes|go|going) to (another|a different),
  (different|separate|another) (job|order|task), (shot|took|taken|did|done|edited|fixed) (half|part|a third),
  (i've|ive|we've|weve|i have|we have) [already] (done|finished| handled|sorted) the,
  (shouldn't|shouldnt|should not|mustn't|must not|can't|cannot) be (in|on) (them|it|these|there|the shot),
  (came out|come out|looks|look|is|are) (the worst|worst), (start|starting|begin) with,
  (fine|ok|okay) as (they are|it is), (says|said) no, (that's|thats|that is) [just|only] for the, out of scope,
  handled by, (is|are) the urgent, (will|can|is going to) (handle|do|edit|sort|take care of) the, (is|are) final,
  (needs|need|gets|get) (its|their) own, (two|three|four|five) (are|were), (搭档|同事|助理|美工|别人)(会|来|负责)(弄|做|修|处理), 是别人拍的,
  最(在意|看重|关心), 不是我(的|们的|拍的), 不(归|用)我, 归(设计|美工|前端|别人|他们|助理|同事), 交给(别|其他|另), 另一(个活|批|组|单), 不在(这次|本次|此次), 自己的一套,
  一半(是|都|用), (那|这一)场, (自己|已经)(挑|选)(好|完|过), 最差, 关键是, 重点是, (不该|不应该|不能|不许|不让)(在里|在照片|在画面|出现|露|入镜), 的都(还行|还可以|可以|没问题|挺好)

# A statement with one of these finds fault with something in the picture, or asks to put something there.
showing: >-
  in the (shot|frame|picture|photo|corner|background|mirror|way), (stamped|printed|written) on,
  (a|some) (spot|smudge|mark| hair), with the (name|logo|watermark|price) on, (is|are) on there, 还(带着|印着|写着), sideways, upside down, blinked, blinking, (wasn't|wasnt|weren't|werent) there,
  (bride|groom|couple) (is|are|looks|look|has|have), (bride's|groom's|couple's), (新娘|新郎|新人)(太|有点|很|的), 眨眼, 闭眼, 宁愿没有,
  露(在|出|了|着), 入镜, 照到, 拍到, 拍进, 挡住, 忘了(撕|摘|拿|收|擦), 要(放上|加上|写上|印上|带上)

# Before 的 and an order or a complaint, these tell where or when only some of the photos were taken: 室内的提亮.
settings: indoors, outdoors, 室内, 室外, 户外, 棚拍, 外景, 内景, 白天, 晚上, 夜里, 仪式, 晚宴

# After "so", these tell what an edit achieves, whatever they are said of.
results: >-
  legible, readable, visible, (easy|easier) to (read|see|make out|spot), can be (read|seen), level, upright, straight,
  recognizable, recognisable, noticeable, obvious, the focus, the star, the hero, on the (left|right|other side)

# Straight after a shop's name, or before it, these make the shop part of the reason, and not the purpose.
speaking: >-
  (says|said|tells|told|keeps|kept|complains|thinks|won't|wont|will not|doesn't|doesnt|does not|can't|cannot|chokes),
  (is|was|gets|loads) [so|really|very|too] (slow|slowly|sluggish|complaining|moaning),
  [那边|后台][老|老是|总|总是|一直](说|提示|报|反馈|嫌|不收|不认|不支持|传不上|加载)
selling: >-
  (i|we) [mostly|mainly|also] (sell|resell|list) [them|these|stuff|things] on, (i|we) (have|run|own) (a|an), (我|我们)[是][在]

# These end as a plural does, but follow a subject: "the CI check fails".
verbs: >-
  fails, breaks, ignores, rejects, refuses, accepts, expects, requires, allows, supports, complains, chokes, crashes,
  freezes, struggles, suffers, loads, renders, displays, serves, compresses, stretches, squashes, resizes, converts,
  saves, sends, gives, takes, makes, gets, goes, comes, does, says, tells, shows, uses, runs, opens, closes, starts,
  begins, ends, launches, arrives, charges, costs, insists, prefers, likes, loves, hates, thinks, keeps, brings,
  separates

# With no "too" and no "is", these say how the photo should be: 色彩鲜艳，加边框.
pleasing: >-
  鲜艳, 鲜亮, 鲜明, 艳丽, 饱满, 浓郁, 丰富, 明亮, 亮堂, 透亮, 通透, 清晰, 清楚, 锐利, 温暖, 暖和, 柔和, 强烈, 分明, 白皙, 红润,
  淡雅, 素雅, 清爽, 清新, 立体

# After 加水印, these open a reason against it, and not its text.
objecting: >-
  [会|就|又|可能|容易|反而|有点|太|很](影响|显得|挡住|挡到|遮住|遮挡|破坏|难看|麻烦|多余|碍眼|掉价), 怕, 担心, 会(不|很|让|被),
  不(好|太|够|行|合适|美观|划算), 没(用|必要|意义), 意义不大, 的(插件|软件|工具|脚本|事|活), (是|归|由|交给)(运营|美工|设计师|同事|实习生|别人)

# What follows "so" or "to" after one of these is a look that the photos were given already.
crafting: >-
  (i|we|i've|we've) [have|had] [already|deliberately|purposely] (edited|shot|lit|graded|styled|processed|exposed|toned|filtered|photographed)

# These ask for more than one output of each photo.
several: >-
  (two|three|four|2|3|4) (sizes|widths|versions|formats|crops|copies), with and without, without and with,
  (both|in) [in] (color|colour) and [in] (black and white|b&w|mono|monochrome|grayscale|greyscale|sepia),
  (black and white|b&w|mono|monochrome|grayscale|greyscale|sepia) and [in] (color|colour) (versions|copies),
  (color|colour) [version|copy|one] and [a|one] (black and white|b&w|mono|monochrome|grayscale|greyscale|sepia)
  (version|copy|one|versions|copies),
  (black and white|b&w|mono|monochrome|grayscale|greyscale|sepia) [version|copy|one] and [a|one] (color|colour)
  (version|copy|one),
  (one|one set|one copy|one version) [in] [full] (color|colour|as is|unedited|untouched|original),
  (两|三|四|2|3|4)(个|种|档)(尺寸|宽度|版本|格式), (两|三|四)(份|版), 各(来|要|出|做|存|给我)一(份|版|张|套),
  各一(份|版|套), (原图|原片|彩色|黑白)各一张,
  (black and white|b&w|mono|monochrome|grayscale|greyscale|sepia|vintage|warm|cool|original|color|colour) and
  (black and white|b&w|mono|monochrome|grayscale|greyscale|sepia|vintage|warm|cool|original) (versions|copies|variants),
  (sepia|mono|black and white|b&w) (version|copy) and (a|one) (sepia|mono|black and white|b&w) (version|copy|one)

# At the start or the end of an edit, these may put it in the place of the edit before.
preferring: >-
  (i'd|id|i would|we'd|we would) [much] (rather|sooner), (is|works|looks|seems) better, (我|我们)(还是|更|倒是)(想|要|喜欢),
  宁愿, 宁可, 不如

# Between "to" and an object, these open the aim of an edit, as the `verb` words of grammar.yaml do.
aims: >-
  pull, lead, guide, direct, frame, save, rescue, hide, mask, disguise, separate, isolate, cancel, ground, anchor,
  flatter, accentuate, set off, show off

# Straight after a kind of photo, these give it a use: "the PNGs are for the web".
destined: >-
  (is|are) [only|just|meant|needed] for, (is|are) (going|off|headed|being sent) to, (go|goes|will go) (to|on|in),
  (is|are|will be|get|gets) [being|getting] printed, [是|还|得]要(印|打印|冲印|喷绘|出片), [是](用来|用于|拿去|拿来), 是给

# Kinds of picture that may be the only ones of a job to be printed.
printables: cover, poster, banner, flyer, hero, 封面, 封面图, 海报, 首图, 横幅, 传单

# Uses that need a large file.
printing: print, printer, printers, printing, printed, press, lab, 印, 喷绘, 出片

# After an order, these open the words that tell who wants it, what for or when. An `outside` word must be among them.
trailing: >-
  for, per, as per, according to, in line with, at (the|my|our) request, before, ahead of, until, in time for, by,
  after, on behalf of, (which|that) is what, (like|as) (the|my|our), (to|so we can|so i can) (keep|please|satisfy|send|show|share|give|meet|match|pass),
  (this|next) (week|weekend|month), today, tonight, tomorrow, on (monday|tuesday|wednesday|thursday|friday),
  给, 好, 方便, 便于, 以便, (交|发|传|寄|送|拿)(给|到|去), 用于, 用来, 供, 免得, 省得, 今天, 明天, 后天, 下周, 周末,
  才能, 留着, 准备, 赶在, 这是

# Before an `outside` word, these open the same at the start of an order: 按平台规定抠图.
fronted: for, per, as per, according to, before, ahead of, 给, 帮, 替, 为, 为了, 按, 按照, 根据, 应, 照

# After an `outside` word, these pass on the order that follows: "my boss says sepia".
relaying: >-
  (say|says|said|suggest|suggests|suggested|recommends|recommended) [to|we should|i should|we need to],
  (ask|asks|asked|told|tells|want|wants|wanted|need|needs|would like) (you|us|me) to, (ask|asks|asked) for,
  (require|requires|requested|insists on), (insists|thinks|reckons) [that] we [should],
  [那边](说|要求|建议|规定|交代|希望|叮嘱|提出|催着|点名)[我们|咱们][要|得], (让|叫)[我|我们], [的](意思|意见)是

# By themselves, these may stand before an order.
dates: today, tonight, tomorrow, (this|next) (week|weekend|month), 今天, 明天, 今晚, 这周, 下周, 周末

# After an order that is passed on, these set it aside.
overruling: but, though, however, just, only, ignore, i, we, now, 但, 不过, 可是, 只, 别听, 我, 现在

# Earlier in its clause, these make an order into something that happens, has happened or is not wanted.
unordering: >-
  will, won't, wont, would, don't, dont, doesn't, doesnt, didn't, didnt, can, can't, cant, cannot, not, never, no,
  nobody, always, often, usually, automatically, already, used to, tend to, tends to, like to, likes to, love to,
  try to, tried to, want to, hoping to, forgot to, last week, 忘了, 上周, 后面, 买家, 同行, too, i'll, we'll, 免得, 省得, 避免, 防止, [还|都|就|也]会(再|自动|被|把|给|重新), 自动, 已经, 已, 被, 喜欢, 经常, 总是, 老是, 容易, 可以, 不(想|用|要|能|让|许|会),
  没, 别, 自己, 怕

# Straight after an order, these do the same.
describing: '[them|it] (later|myself|ourselves|themselves|itself|anyway), 过, 了, 的, 得, 后, 看, 时, 师, [我|我们]自己, 下拍的, 拍的'

# Straight before editing words, these make them a quality or a noun: "it looks cut out".
stative: >-
  is, are, was, were, it's, they're, i'm, we're, be, been, look, looks, seem, seems, came out, reads, a, an, the, any,
  on, at, with, in, have, has, way, getting, 会, they, [to] match, 在, 打得, 提[一点|点]细节, 提, 像, 显得, 有, 有点, 很, 挺, 够, 太, 不是, 只有

# Straight before any edit, even a noun, these ask for it: "the plan is to go sepia", 还是黑白.
urging: to, say, says, said, i'd, we'd, should, must, go, 要, 得, 让, 记得, 决定, 就是, 还是, 催着, 写的是, 就

# After a complaint of something else, these are wished for: "too dark, warm tones".
welcome: >-
  (warm|vivid|vibrant|rich|punchy|natural) (tone|tones|color|colors|colour|colours|look), 暖色, 暖调, 鲜艳, 温暖

# A clause that opens so says where the thing to look for is.
placing: >-
  (it's|its|it is|he's|he is|she's|she is|they're|they are) (by|near|on|in|at|behind|under|beside|next to|above|below),
  它在, 就在
