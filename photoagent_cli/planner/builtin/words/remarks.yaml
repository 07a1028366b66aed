# Words by which remarks.py knows a clause that only explains the request. They change how no other word is read.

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
  tomorrow, tonight, week, weekend, month, monday, tuesday, wednesday, thursday, friday, saturday, sunday,
  客户, 客人, 顾客, 买家, 用户, 访客, 读者, 粉丝, 老板, 领导, 甲方, 编辑, 设计, 美工, 运营, 前端, 后端, 同事, 供应商, 厂家,
  工厂, 印厂, 印刷, 冲印, 打印, 出版社, 律师, 法务, 同行, 别人, 被人, 大家, 家长, 学校, 老师, 公司, 品牌, 评委, 审核, 报纸,
  杂志, 画册, 相册, 相框, 海报, 课件, 展览, 比赛, 图库, 店, 平台, 后台, 系统, 网站, 官网, 网页, 页面, 博客, 小程序, app,
  模板, 排版, 列表, 组件, 插件, 脚本, 服务器, 浏览器, 谷歌, 软件, 深色模式, 屏幕, 电脑, 硬盘, 内存, 存储, 带宽, 流量, 网速,
  加载, 上传, 下载, 邮箱, 手机, 相机, 镜头, 传感器, 闪光灯, 三脚架, 扫描仪, 灯箱, 灯光, 感光度, 天气, 太阳, 阳光, 场地,
  规定, 规则, 规范, 标准, 隐私, 上线, 上架, 上新, 开业, 交稿, 发布, 活动, 预算, 今天, 明天, 后天, 当时, 那天, 下周, 周末,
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
  (for|on|about) (it|that|this), to (make out|zoom|see|look|browse|inspect), us to, me to, so, consistency, 求[的], 的, 用[的|到], 放[到|在], 发[到|给], 传[到], 交,
  拿[去|来], 上(线|架|新), 开业, 印刷, 打印, 冲印, 能用
