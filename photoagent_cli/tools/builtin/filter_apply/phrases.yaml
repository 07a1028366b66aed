distinct_by: [name, lut]
examples:
  - [black and white, 黑白]
  - [film look, 胶片风格]
  - [add a vignette, 加暗角]
edits:
  - params: {name: mono}
    level: strength
    says: >-
      black (and|&|n) white, black white, b (&|and|/) w, bw, bnw, monochrome, monochromatic, mono, grayscale,
      gray scale, b w, black (and|&) whites, black n white, gray tones, shades of gray,
      desaturate (completely|fully|totally), (completely|fully|totally) desaturate, silver gelatin, tri x, ilford,
      achromatic, acros, hp 5, t max, tmax, b n w, greyscaled, grayscaled, 黑白, 灰度, 单色, 去色, 黑白照, 黑白色,
      黑白片, 黑白化, 灰阶, 灰度图, 置灰, 黑白灰, 灰度化, 去彩, 转灰, 黑白(调|影调|影像|摄影|效果), 无彩[色],
      去(个|一下|下)色, 抽色, 消色
    allows: &look >-
      <tone>, color, colored, [color] (grade|grading), mood, atmosphere, treatment, conversion, toned, classic,
      timeless, edit, soft, clean, plain, simple, straight, regular, vibes, energy, flavor, aesthetics, finish,
      character, recipe, profile, full on, full, 色, 颜色, 色彩, 调色, 氛围, 质感, 味道, 系, 片, 调子, 经典, 感觉, 柔和,
      干净, 高级感, 高级, 仿, 模仿, 仿照, 九十年代, 八十年代, 七十年代, 老照片, 压, 纯, 调调, 调性, 味, 范, 范儿, 风味,
      气质, 气息, 腔调, 画质感, 色感, 影调, 那味, 内味, 一派, 路线, 配方
    options:
      - says: >-
          (keep|keeping|leave|leaving|with) [the] (subject|product|person|foreground) in color,
          (主体|人物|产品|商品)(保持|保留)(彩色|颜色|原色), 人(保持|保留)(彩色|颜色|原色)
        params: {region: background}
  - params: {name: mono}
    says: color, 颜色, 色彩
    beside: remove, drain, strip, take (out|away), no, without, 去掉, 去除
    never: [tone, alter, degree]
  - params: {name: noir}
    level: strength
    allows: *look
    says: noir, film noir, noir style, hard boiled, 黑色电影, 黑色影片
  - params: {name: sepia}
    level: strength
    allows: *look
    says: >-
      sepia, sepia toned, antique brown, old west, old western, wild west, 棕褐, 褐色调, 深褐色调, 泛黄效果, 老照片色,
      茶色调, 棕褐色, 棕褐色调, 棕褐单色
  - params: {name: vignette, strength: 70}
    stacks: true
    adds: true
    level: strength
    says: >-
      vignette, vignetting, (darken|darker|dark) [the] (corners|edges), (corners|edges) darker,
      darken [around] the (edges|corners|borders), burn the (edges|corners), edge burn, vignetted,
      darkened (corners|edges), edge darkening, corner falloff,
      (burn|burn in|darken|dim|shade) the (periphery|outer edges|outside), light falloff, edge falloff, 暗角, 晕影,
      (四周|四角|边缘)(压暗|调暗|变暗|暗), 压暗(四周|四角|边缘), 四周暗角, 边角压暗, 压暗边角, 四角暗角, 周边压暗, 暗边,
      (压|加|打|来|做|上)[个|上|点|一点]一圈暗角,
      (四个角|四周围|边边角角|外圈|周围|周边|边上)[都|给我](压暗|调暗|收暗|压黑|暗下去|压一压), 收(个|一下|下)边光,
      压(个|一下|下)(四角|角), 失光
    allows: >-
      soft, dark, feather, feather in, feathered, around the edges, round the edges, 柔和, 压, 压点, 压个, 周围, 四周,
      四角, 四个角, 一圈, 边上, 边缘, 画面边缘
  - params: {name: japanese-fresh}
    level: strength
    says: >-
      japanese, japanese fresh, fresh, airy, (light|bright) and airy, fresh and clean, soft and airy, bright and fresh,
      日系, 小清新, 清新, 日式, 日杂, ins风, 韩系, 森系, 文艺, 通透日系, 奶白, 空气感, 清透, 日系(清新|小清新|写真),
      盐系, 治愈系, 岩井俊二, 滨田英明
    allows: *look
  - params: {name: film}
    level: strength
    says: >-
      film, old film, filmic, analog, analogue, kodak, portra, fuji, fujifilm, film camera, film stock, ektar, superia,
      disposable camera, faded film, kodachrome, ektachrome, velvia, provia, cinestill, agfa, kodak gold,
      classic chrome, lomo, lomography, film (sim|simulation|emulation), expired film, 胶片, 胶卷, 菲林, 富士, 柯达,
      底片, 胶片机, 胶片色, 反转片, 负片, 傻瓜机, 胶片(模拟|味儿|味道|色调|调), 胶卷(味|色), 炮塔, 爱克发, 乐凯,
      一次性相机, 经典(负片|正片), 过期胶卷
    allows: *look
  - params: {name: cinematic}
    level: strength
    says: >-
      cinematic, cinema, movie, hollywood, blockbuster, teal (and|&) orange, orange (and|&) teal, teal orange,
      movie (still|poster), film still, cinema grade, blockbuster look, movie like, cinematic grade, big screen look,
      电影, 大片, 青橙, 电影色, 电影级, 好莱坞, 电影调色, 电影质感, 影视感, 电影(范|范儿|味|味儿|截图感|画面感|剧照感),
      剧照感, 影院感, 院线感, 橙青, 青橙色调
    allows: *look
  - params: {name: vintage}
    level: strength
    says: >-
      vintage, retro, antique, old fashioned, old school, nostalgic, aged, old timey, look (old|older),
      like an old (photo|photograph|picture), old photo (look|effect|style|filter), polaroid, (70|80|90|60|50) s,
      seventies, eighties, nineties, throwback, old style, old time, yesteryear, bygone, mid century, old world,
      timeworn, 复古, 怀旧, 做旧, 老电影, 港风, 年代, 老照片(效果|风格|的感觉|感|滤镜), 老式, 旧时光, 复古风, 民国,
      古色古香, 旧旧, 宝丽来, 褪色的复古, 港(味|味儿|式复古|片), 老港片, 老上海, 昭和, 怀旧风, 年代感, 旧时代, 上世纪,
      岁月感, 复古怀旧, 怀旧复古
    allows: *look
  - params: {name: matte}
    level: strength
    says: >-
      matte, matt, faded blacks, lifted blacks, (fade|fading) in the (blacks|shadows), fade the blacks, 哑光,
      褪色(效果|风格|感|滤镜), 灰调, 莫兰迪, 高级灰
    allows: *look
  # By itself, "faded" more often tells what age has done to a print.
  - {params: {name: matte}, level: strength, says: faded, allows: *look, needs: [make|styling|wish|add|degree]}
  - {params: {name: vivid}, level: strength, says: "vivid (filter|preset), 鲜艳滤镜"}
  - params: {name: golden}
    level: strength
    says: >-
      golden hour, golden (look|filter|glow|light), sunset (look|filter|glow|tone|light),
      (sunset|sunrise|magic hour) (vibe|feel|mood|colors|effect), magic hour, golden and glowy, 黄金时刻,
      (夕阳|黄昏|落日)(色调|感|滤镜|效果|氛围), (夕阳|黄昏|落日|日落)[的](感觉|色|光), 金色时刻, 金灿灿,
      (黄昏|夕阳|日落)金色[调]
    allows: *look
  - params: {name: cool}
    level: strength
    allows: *look
    says: >-
      cool (filter|preset), nordic, scandi, scandinavian, icy (look|filter), 清冷, 北欧(风|色调), 冷淡风, 冷白,
      清爽冷白
  - params: {name: moody}
    level: strength
    allows: *look
    says: >-
      moody, moodier, dark and moody, low key, brooding, dark and dramatic, somber, gothic, melancholy, melancholic,
      暗调, 暗黑, 情绪, 忧郁, 暗黑系, 氛围感, 阴郁, 低沉, 暗黑风, 暗色系, 暗系, 情绪片, 丧系, 冷峻暗调
  - params: {name: pastel}
    level: strength
    allows: *look
    says: >-
      pastel, dreamy, ethereal, candy colors, cotton candy, candy colored, sorbet, fairytale, 粉彩, 马卡龙, 梦幻,
      糖果色, 少女, 奶油(风|肌|色调|感|滤镜), 粉嫩, 粉粉嫩嫩, 甜美, 甜系, 糖水[片], 童话(感|风|色), 仙气[飘飘], 奶fufu,
      马卡龙色[系]
  - says: <lut_file>
    takes: {lut_file: lut}
    level: strength
    allows: >-
      lut, cube, grade, color, 调色, 预设, 还原, 加载, 套, 我的预设, 滤镜文件, 调色文件, 色彩查找表, 查找表
  - says: filter, preset, lut, 滤镜, 调色
    level: strength
    unless: [name, lut]
    ask:
      - "Which look: mono, sepia, film, cinematic, vintage, Japanese-fresh, matte, moody, pastel, golden hour, or a .cube file?"
      - 要哪种滤镜：黑白、胶片、电影感、复古、日系、哑光、暗调、粉彩，还是一个 .cube 文件？
    choices: [[film look, 胶片风格], [cinematic look, 电影感], [vintage look, 复古风], [black and white, 黑白]]
