# Phrases whose literal reading is a plan that nobody meant. Unlike those of the other files, these always apply.
# docs/phrases.md has the notation.

- {says: "(whte|wite|whit|wht)", means: white}
- {says: "(blak|blck|blk)", means: black}
- {says: "^ 黑<goods>", means: 黑色<goods>}
- {says: "(横|躺)着的 ; [帮我|给我](转正|摆正|扶正)", means: 横着的，旋转}
- {says: "(make|turn|get) [the] sky blue", means: make the sky bluer}
- {says: "^ (oversaturate|over saturate)", means: strongly saturate}
- {says: "^ (overexpose|over expose)", means: brighten}
- {says: "(rose|rosy) (ton|tone|tint|hue|cast|tinge)", means: pink tone}
- {says: "(to|into|it|them|photo|picture|image) full color", means: in full color}
- {says: "[a] reflection on [a] <color> [background]", means: "a reflection, <color> background"}
- {says: "dark mode", means: night theme}
- says: (put|add|include|append|stick) [a|the] [content] hash (in|into|to|on) [the] (file name|filename|name)
  means: add the hash as a suffix
- {says: "(模糊|虚化|毛玻璃)[效果]的背景图", means: 模糊}
- {says: "背景图[片](压暗|调暗|变暗|压黑)", means: 压暗, never: [goods]}
- {says: "(背景|白底|底色)(不够白|不够纯|不纯|不是纯白|不太白) ; [有点|还|还是|看着](发灰|偏灰|发黄|发暗|灰灰的|灰蒙蒙的) [; 帮我弄成纯白|; 弄成纯白|; 改成纯白]", means: 背景换成白色}
- says: >-
    [as|and|as a|and a] transparent (png|webp|corners), with [a] transparent (background|corners|outside),
    transparent outside
  means: png
  only_with: [border shape=circle, border radius]
  never: [remove]
- says: the [<occasion>] (banners|logos|icons|heroes|headers|thumbnails|covers|slides|banner|hero)
  means: the images
  only_with:
    [filter_apply region, brightness_contrast region, saturation region, sharpen region, color_temperature region]
  never: [keep, link]
- says: (不够|不足|空出来|多出来|多余|空|剩下)[的](地方|部分)[用|就](留白|补白|填白)
  means: 用白色填充
  never: [percent]
- {says: "everything (from|in) [the|this] (image|photo|picture) (except|but)", means: everything except}
- says: cut [the] <thing> out of [the|this] (image|photo|picture) $
  means: cut out the <thing>
  never: [place, person]
- {says: "(space|room|margin|padding) round (it|them)", means: margin around it}
- {says: "[the] right way up, upright again", means: upright, never: [degrees, make], needs: [state|wish]}
- {says: "(sit|stand|rest|sitting|standing) on the same (line|level)", means: on the same baseline}
- {says: "srcset (at|of|with|for)", means: srcset widths, needs: [pixels]}
- says: >-
    (anything|everything|those|ones|whatever) [that] [is|was|were] (shot|taken) (in portrait|vertically) [orientation|
    mode|format]
  means: the vertical ones
- says: >-
    (anything|everything|those|ones|whatever) [that] [is|was|were] (shot|taken) (in landscape|horizontally)
    [orientation|mode|format]
  means: the horizontal ones
- {says: "^ save for [the] web", means: optimize for the web}
- {says: "soften the (lighting|light)", means: make the lighting softer}
- {says: "^ 把手(去掉|p掉|修掉|抹掉|擦掉)", means: 去掉手, never: [adjective]}
- {says: "一(份|张|版|套)透明[底|背景][的]一(份|张|版|套)", means: "一份透明背景，一份"}
- {says: "底[的]一(份|张|版|套)透明", means: "底，一份透明", needs: [color]}
- {says: "(改|弄|调|做|裁)成一样大[小] ; <width_height>", means: 改成<width_height>}
- {says: "[不够|不足|空出来|多出来|空][的][地方|部分]用透明[色](补|填|补齐|填充)", means: 补边}
- says: >-
    (with|using|on) [a] transparent (padding|canvas|margins|bars),
    (pad|padded) [them|it] (with|using) (transparency|transparent pixels)
  means: padded
  needs: [width_height|ratio]
- says: >-
    (was|were|shot|taken|used|had) … so (everythings|everything is|they are|theyre|its|it is|they look|it looks) [all]
    [<degree>] <hue> $
  means: "was …, it looks too <hue>"
  only_with: [recolor]
- {says: "响应式[图片|图] ; <pixels>", means: 宽度<pixels>}
- {says: "[make|generate|create] responsive [images|sizes|versions|set|widths] (at|in|:|;) <pixels>", means: widths <pixels>}
- {says: "responsive [images|sizes|versions|set], 响应式[图片|图]", only_with: ["crop_resize width=${size}"]}
- {says: "(<goods>|产品|商品)(后面|背后)[都](虚化|模糊|虚掉)", means: 背景虚化, despite: [goods]}
- says: <color> [background] ; (something like|like|ie|i mean|say|around|roughly|the hex is|hex) <code>
  means: <code> background
  only_with: [replace_background]
  despite: [color]
- {says: "<color>[的][背景] ; [就是|就|色号是|色号|比如]<code>(这种|那种|这个|这样|这个色)", means: <code>}
- says: >-
    (for|on|to|behind) (any|those|ones|the ones|whichever) (that|which) (have|has|contain) (transparency|alpha),
    (to|for|on|behind) the transparent (logos|icons|graphics|assets|cutouts|stickers)
  means: for the transparent ones
- says: >-
    ^ […](周围|四周|边上|旁边|外面)的[多余的](白边|空白|留白|黑边)[能|可以|都|帮我|给](去掉|去了|裁掉|去一下|删掉)
  means: 裁掉四周空白
  never: [only]
  despite: [thing, goods, region, subset]
- says: (and|with) trimmed edges, (and|with) [the] edges trimmed
  means: ', trim the empty margins'
  only_with: [remove_background]
- {says: "<pixels>[的]白色[的](留白|边距|内边距)", means: <pixels>留白}
- says: (补|填充|扩展|扩)(到|成)<width_height> ; (背景色|底色|背景)[用|是|为|填]<color>
  means: 补边到<width_height>，补<color>
- says: pad … (with|on|using) [a] <color> (background|fill|canvas)
  means: pad … with <color>
- says: >-
    ^ … (came out|come out|came up) with [a] <hue> (tinge|tint|cast|hue)
  means: it looks too <hue>
  despite: [goods]
- {says: "way 2", means: way too, never: [pixels, times, stops]}
- says: (remove|get rid of|lose|delete) the background but (keep|leave) the … $
  means: don't touch the …, cut out
  needs: [thing]
- {says: "(outline|border|line|frame|keyline|stroke) round (the|them|it|each)", means: outline all around}
- says: (tilted|rotated|off|leaning|leans|lean|tilts|skewed) [by] [about|around|roughly] <degrees> (clockwise|to the right|right)
  means: ', rotate <degrees> anticlockwise'
- says: >-
    (tilted|rotated|off|leaning|leans|lean|tilts|skewed) [by] [about|around|roughly] <degrees> (anticlockwise|
    counterclockwise|counter clockwise|to the left|left)
  means: ', rotate <degrees> clockwise'
- says: <hue> (from|of) the [street|kitchen|room|stage] (lights|lamps|bulbs|lighting)
  means: <hue> tint
  only_with: [color_temperature region]
- {says: "(路灯|灯光|灯|室内灯)的<hue>", means: <hue>调, only_with: [color_temperature region]}
- {says: "(锐|清晰|清楚)回来", means: 锐化}
- {says: "[产品|商品|主体|东西][都|快](顶|贴|挨|撑)到边[上|缘]了 ; [再](缩小|小)[一点|点|些]", means: 多留点白}
- says: (让|使)(主体|产品|商品|人物|人)更[加](突出|显眼|醒目)
  only_with: [brightness_contrast region=background, blur region=background, saturation region=background]
- {says: "^ …[上|里|上面|里面](有|全是|都是)<thing> ; (清理|清|擦|修)(一下|掉|干净) $", means: 去掉…的<thing>}
- says: >-
    (add|put|bring|give) [some] color (to|in|into|back to|back into) (this|the|my|a) [old] black (and|&) white (photo|
    picture|image)
  means: colorize it
- {says: "(this|my|the) [old] black (and|&) white (photo|picture|image)", means: this photo, never: [to]}
- {says: "(remove|reduce|fix) [the] (grainy|noisy) (texture|look|appearance|effect)", means: remove the noise}
- {says: "^ [把]<format>[都|全部]压缩[一下|下] $", means: 把<format>图片压缩一下}
- {says: "(male|mans) (image|figure)", means: man}
- {says: "(female|womans) (image|figure)", means: woman}
- {says: "(add|then|plus) <pixels> $", means: add <pixels> padding, only_with: [crop_resize long_edge], needs: [add]}
- {says: "[再][统一]加<pixels> $", means: ，留<pixels>边距, only_with: [crop_resize long_edge]}
- {says: "(for|with) (a|that|the) matte (finish|look|effect|feel)", means: ", faded look", only_with: [output background]}
- {says: "(photographs|shows up|comes out|reads|appears|registers|is coming out) as black", means: is too dark}
- says: (shrink|reduce|resize) (these|them|it) [down] so [that] (they|it) (upload|send|load) (faster|quicker|quickly)
  means: compress them
  never: [pixels, bytes]
- says: (keep|leave) [the] <format> as [a] <format>, <format>(还是|仍然是|保持)<format>
  means: keep the format
  despite: [format, subset]
- {says: "换上<image_file>", means: 加上<image_file>, never: [region]}
- {says: "(规范|标准|要求|规定)是<ratio>", means: <ratio>}
- {says: "(到处|上面|表面)[都]是灰 $", means: 有灰尘}
- {says: "(去掉|去除|擦掉|修掉|p掉)黑点, 黑点(去掉|去除|擦掉|修掉|p掉)", means: 去掉小黑点}
- says: >-
    (is|are) (already done|done already|already edited|already fine|already ok|exempt|excluded|off limits|not included)
    $, (stay|stays) out of it
  means: can stay as is
- says: 已经(修|处理|弄|调|改|做)(过|好|完)了 $, 已经好了 $, (就算了|就免了|不算|就不用了|不在内) $
  means: 不要动
  needs: [subset_head|of|goods|occasion|condition|format]
- says: >-
    (tint|cast|tinge|hue) from the (window|sky|grass|trees|wall|walls|screen|curtains|shade|pool|snow|ceiling|floor) [light]
  means: tint
- {says: "(on|onto|against|with) a dark (background|backdrop)", means: on a charcoal background, never: [remove]}
- {says: "(on|onto|against|with) a light (background|backdrop)", means: on a light gray background, never: [remove]}
# To frame a subject is to crop.
- says: >-
    (frame|reframe|crop) [it|them|these|each|each one|each <photo>|the <photo>] so [that] (the|each|my)
    (<goods>|<thing>|product|subject|item) (fills|takes up|occupies|covers) [about|around|roughly] <percent>
  means: the product fills <percent>
  never: [person, part, sky]
  despite: [goods, thing, photo]
- {says: "^ frame (it|them|these|each|each one) so [that] the", means: crop so the}
- says: ^ frame [them|it|these|[all] the (photo|picture|image)] $
  means: add a frame
  never: [thing, unknown]
- says: ^ [图|图片|照片|原图|现在|目前](只有|才)<pixels> ; [帮我|给我|麻烦|能不能|想]放大[一下|下|一点|点] $
  means: 超分辨率放大
  despite: [pixels]
- {says: "crop from the top [so …] ; <width_height>", means: "<width_height> from the top", any_topic: true}
- says: >-
    (to|as) (a|an) <ratio> (banner|header|hero|cover|card|poster|strip|panorama|tile),
    (to|as) (a|an) (banner|panorama|panoramic|strip) ; <ratio>
  means: to <ratio>
- says: (put|place|fit) … (on|onto|in|into) (a|an) <ratio> canvas (with|on) [a] <color> [background|bars|fill]
  means: pad … to <ratio> with <color>
- {says: "(放到|放在|放进)<ratio>的画布[上|里] ; (背景|底色)[用|是|为|填]<color>", means: 补边到<ratio>，补<color>}
- says: >-
    (<format>|files|attachments) are [way|far|much] (huge|massive|enormous|too big|too large|too heavy|heavy) ; [can
    you|could you|please] (shrink|reduce) them [down] $
  means: "<format> are too heavy, compress them"
- {says: "^ […](拍成|拍出来成|照成|显示成)<color>[的]了 $", means: 颜色不准, any_topic: true}
- {says: "[把][她|他](脸上|面部|皮肤上|皮肤)的(瑕疵|斑点)[都](去掉|去除|修掉|p掉|去一下)", means: 磨皮}
- {says: "; (现在|原来|目前)的[背景](有点|太|很)(发黄|发灰|脏|乱|暗|黄|灰)[了] $", only_with: [replace_background]}
- {says: "(downscale|scale|resize|shrink) [them|it|down] to 1 x", means: halve the size}
- {says: "(green|blue) screen, greenscreen", means: background, needs: [change|remove|make]}
- {says: "(绿幕|蓝幕)[背景]", means: 背景}
- {says: "只(把|给|对|将)<format>的", means: 只把<format>图片的}
- {says: "^ [把]白色[的地方|部分][再|更]白[一点|点|些] $", means: 高光提亮一点}
- {says: "the (wall|room|scene|stuff|area) behind [them|it|him|her] (is|looks)", means: the background is}
- {says: "(后面|背后|身后)的(墙|墙面|环境)(有点|太|很)(抢眼|乱|花|杂)", means: 背景太乱}
- {says: "crop [it|them] to the (content|contents)", means: trim the empty margins}
- {says: "; wearing …", means: " wearing …", only_with: [object_remove]}
- {says: "; holding …", means: " holding …", only_with: [object_remove]}
- says: (remove|delete|erase|wipe) everything (around and behind|behind and around|around|behind) the … $
  means: remove the background
  any_topic: true
- {says: "(always|usually|often|all|keep|tend to) (come out|coming out|turn out|end up)", means: are}
- {says: "(<percent>|<pixels>) all round", means: <percent><pixels> all around}
- says: >-
    ^ 背景(里|中|里面|上)[还]有[一|几|两][个|辆|根|条|只|些|堆]… ; [帮我|给我|麻烦][都](去掉|去了|p掉|修掉|删掉|擦掉|
    弄掉) $
  means: 去掉背景里的…
- says: ^ <format>… ; (其他|其它|别的|其余)[的][都](不动|不用动|不要动|别动|不管|不用管|跳过) $
  means: 把<format>图片…
  never: [incomplete]
- {says: "(shadows|blacks) plus <number>", means: shadows up by <number>}
- {says: "highlights plus <number>", means: highlights up by <number>}
- {says: "contrast plus <number>", means: contrast up by <number>}
- {says: "saturation plus <number>", means: saturation up by <number>}
- {says: "(brightness|exposure) plus <number>", means: brightness up by <number>}
- {says: "阴影(加|提|提高|增加|提亮)<number>", means: 暗部提高<number>}
- says: match the (first|main|hero|best|reference) (photo|one|image|shot) ; <image_file>
  means: consistent with <image_file>
- {says: "(show up|stand out|come through) (better|more)", means: sharper, needs: [part], never: [purpose]}
- {says: "(裁成|裁剪成|裁到)<ratio>[再]加[个]白边", means: 裁成<ratio>，加白色边框}
- {says: "(colors|color|tones) match <image_file>", means: colors consistent with <image_file>}
- {says: "^ [给|把]透明[的](logo|图标|icon|素材)[都]加", means: 给透明图加}
- says: (按|照|按照|照着|以|参考)<image_file>的(风格|色调|颜色|感觉)(统一|来统一|来调|调)[一下]
  means: 色调参考 <image_file>
- {says: "(照片|相片)(撕坏|撕烂|撕破|泡坏|折坏|弄坏|坏掉|烂掉)了", means: 照片破损了}

- says: to (reduce|lessen|cut|cut down|tone down) [some of] the (glare|shine) $
  only_with: [brightness_contrast brightness, brightness_contrast highlights]
- says: >-
    (reduce|decrease|lessen|tone down|cut down|minimize|soften) [the] [background|window|sun|flash] (glare|flare|lens flare)
    [from … $|caused by … $]
  means: remove the glare
  any_topic: true
  despite: [region, thing]
  never: [and]
- {says: "(theyre|they are|its|it is) [so|a bit|very] (dingy|gloomy|murky)", means: they are too dark, never: [make]}
- {says: "(colors|color|prints|they) (have|has) faded", means: the prints are damaged, only_with: [filter_apply name=matte]}
- {says: "^ [the] (snow|whites|white wall|paper) (looks|look|is|are) [<degree>] [too] <hue> $", means: it looks too <hue>, despite: [degree]}
- {says: "skins (gone|turned) <hue>, skin (has gone|went|turned) <hue>", means: it looks too <hue>}
- {says: "[都|全]泛黄了 ; [能|可以](恢复|还原|修复)[一下]", means: 老化了，修复}
- {says: "[这张]转正 ;", means: ，, only_with: [rotate_flip degrees]}
- says: <goods>(照片|图片|图)
  means: 图片
  only_with: [brightness_contrast region, saturation region, color_temperature region, filter_apply region, sharpen region, denoise region]
  never: [only]
  loose: true
- {says: "^ <_pixels> (wallpaper|background|size) <width_height>", means: <width_height>, despite: [pixels]}

- {says: "背景[再](糊|虚)(一点|一些|点|些)", means: 背景稍微虚化}
- {says: "[看着|看起来](清楚|清晰)就(行|好|可以) $", means: 就行, needs: [recipe]}
- {says: "(背景|底色)(用|填|补)<color> $, ^ 背景<color> $, ^ 底色[是|为]<color> $, ^ 背景色<code> $", means: 用<color>填充, only_with: [crop_resize mode=pad]}

- {says: "; (upload|ship) [them|it|these] $", means: ", publish them"}
- {says: "; [再]上传 $", means: ，传到服务器, never: [purpose]}
- {says: "(以后|之后|回头|晚点|下次)再(弄|说|处理|修|做) $, 另外(出|做|弄) $", means: 另说}
- {says: "^ (不含|不带)<embedded> $", means: 去掉<embedded>}
# Other ways to pick photos.
- {says: "^ (whichever|whatever|any) [ones|photos|of them] (are|is|look|looks|came out)", means: the ones that are, needs: [condition|format|too]}
- {says: "(whichever|whatever) [ones|photos] (has|have)", means: the ones with}
- {says: "(whichever|whatever) [ones|photos] (was|were) (shot|taken)", means: the ones taken}
- {says: "(from|since) … (onwards|onward|and later|or later)", means: taken since …, needs: [number|date|pixels]}
- {says: "<date>前(拍|拍摄|照)的", means: <date>之前拍的}
- says: (with|that have|which have|containing) <quote> in (the|their|its) (name|file name|filename)
  means: named <quote>
- {says: "(名字|文件名|名称)[是]以<quote>(开头|打头|起头)", means: <quote>开头}
- {says: "^ [带|含|有|带有|含有]<quote>的是…图 ;", means: "文件名里有<quote>的，", any_topic: true, despite: [cannot]}
- {says: "<quote>(开头|打头)的是… ;", means: "<quote>开头的，", any_topic: true}
- says: ^ leave … out ;, ^ leave … out (and|then)
  means: 'skip …, '
  needs: [format|image_file|subset_head|photo_name]
- {says: "^ [the] <format> already (have|has) (it|one|that) $", means: skip the <format>}
- {says: "^ (try|test|trial) (it|this|that) on", means: only, needs: [subset_head]}
- {says: "^ 只(转|导|压|动|改|弄)<format>(和|跟|、)<format> ;", means: "只把<format>和<format>图片，"}
- {says: "^ 只(转|导|压|动|改|弄)<format> ;", means: "只处理<format>，"}
- {says: "<occasion>[的](小图|大图)", means: <occasion>图片, never: [only, except]}
- {says: "(<pixels>|<width_height>)[宽|高]的(小图|大图)", means: "<pixels><width_height>宽", needs: [version, width]}

- {says: "透明(背景|底)的(图|图片|照片)", means: 透明图, never: [wish, to, change]}
- {says: "(垫|衬)[上|个|一层]<color> $", means: 加<color>背景}

# A colour or a size that belongs to the clause before.
- {says: "<quote>… ; <color>底 $", means: "加<color>标签<quote>…", only_with: [text_add position]}
- {says: "^ [老图|图|图片|原图|现在](只有|才)<pixels> ;", means: 请, only_with: [super_resolution], despite: [pixels, only]}
- {says: "srcset[要用|用|需要] :", means: 宽度}
- {says: "(以|按|照)第一张<image_file>", means: 以<image_file>}
- {says: "(1|one) (inch|in) id (photo|picture)", means: id photo}
- {says: "(360|360 degree) (spin|view|turntable|rotation video)", means: another angle, despite: [degrees]}
- {says: "number (them|these|the files) with the prefix …", means: 'rename them to "…-" and a counter', never: [quote]}
- {says: "baseline <format>(改|转|换)[成|为]", means: <format>图片改成}
- {says: "<degree> ; [整体|色调][要]偏暖 $", means: <degree>，暖一点}
- {says: "<degree> ; [整体|色调][要]偏冷 $", means: <degree>，冷一点}
- {says: "(light|bright|soft) and airy pastel", means: pastel}
- {says: "^ (插画|漫画|素描|水彩画|油画|线稿)把", means: 把}
- says: blur (my|our|the) [messy|cluttered|untidy|busy] (room|kitchen|garage|bedroom|office|house|yard|street) behind … $
  means: blur the background
  despite: [goods, thing]

# The cause or the cure of another clause's fault, which asks for no step of its own.
- says: >-
    [and] bring (it|them) back $, [and] bring (it|them) back [down|in] <degree> $
  only_with: [brightness_contrast highlights, brightness_contrast brightness]
- says: (and|a bit|badly|all) faded, 还[有点|有些](退色|褪色|发黄|泛黄)[了], (又|也)(退色|褪色|发黄|泛黄)[了]
  only_with: [image_restore]
  never: [make, wish]
- says: ^ [是|都是](逆光|背光)[拍的|拍摄的] ;
  only_with: [brightness_contrast region]
- says: >-
    ^ [the] (colors|they) (look|are|go) (washed out|dull|flat|wrong|off|different) (in|on) … $,
    ^ …(里|上)[看|看着|显示]颜色(不对|发灰|不一样|不准|变淡|偏了)[了] $
  only_with: [output color_space=srgb]
- says: >-
    [id|i would|i|we|wed] (love|like|want|plan|hope|am going) to (frame|print|hang|gift|give) (it|this|them|these) (for|
    as|to|on|in) … $, to (counteract|counter|compensate for|make up for|offset) … $
  despite: [person]
- says: so [that] [the] zoom [feature] (works|kicks in|is enabled) [on …] $
  despite: [recipe]
- says: >-
    (不然|否则|要不|免得|以免)[上面|上边][的][白|白色|黑|黑色](字|文字|标题|文案)(看不清|不清楚|看不见|不明显)[楚],
    ^ [是|用|都是](自动白平衡|自动模式|自动曝光|手机人像模式|原相机)拍的 ;,
    ^ [the] (background|hero|banner) (image|photo) is (too|a bit|very) (distracting|busy|loud|sharp) (behind|under|for)
    the (text|heading|headline|copy|form) ;,
    ; [要|好|才](跟|和|与)[我们|我][的](网站|页面|官网|品牌|店铺|整体)[的](风格|色调|调性|配色)(搭|更搭|一致|统一|协调|
    匹配)[一点|点|些] $
- says: (当|当作|当做|作为|用作|用做|拿来做)[…](头像|壁纸|插图|配图|礼物|素材|桌面|装饰画)[用] $
  despite: [recipe_cue]
- {says: "; [也](别|不要)(那么|这么|太)(刺眼|晃眼|扎眼)", only_with: [saturation]}
- {says: "; [上面的|里面的](字|文字|细节)[都|也](看不清|看不清楚|糊了)[了] $", only_with: [sharpen region]}
- says: '[图|图片|照片](拍得|拍的|看着|看起来)(不太|不够|不|很不)(专业|好看|好|行|高级) ;'
  only_with: [replace_background]
- says: >-
    ; [but] (they|it|these|the <goods>) (should|are supposed to|is supposed to|are meant to|is meant to) (be|look|look
    like) <color> $, ; [实物|本来|其实|明明](应该|本来|其实|实际|实际上|实物)是<color>[的] $
  only_with: [color_temperature]
  despite: [color, goods]
- {says: "from the (fifties|sixties|seventies|eighties|nineties|50 s|60 s|70 s|80 s|90 s)", only_with: [image_restore]}
- says: >-
    ; (they|it|the product|the products) (look|looks|seem|seems) [<degree>] (flat|pasted on|like theyre floating|stuck
    on|lost) [on white|on the white|without one] $,
    ; [白底上|现在][看着|看起来|显得](太平|太飘|很平|有点平|有点飘)[了] $, [在](阴影|阴凉|树荫|背阴)[里|处|下]拍的,
    ; [让它|这样](看起来|看着|显得)[更|有](立体|立体感|真实|有层次)[一点|点|些] $
  only_with: [shadow_add]
- {says: "^ (i|we) (make|sell|design|craft) [handmade|vintage|custom] <goods> and the", despite: [goods]}
- says: ; [人|人脸|脸|细节|东西]都(看不清|看不见)[了] $
  only_with: [brightness_contrast shadows, brightness_contrast brightness]
- {says: "<_ratio> (to|into|→) <ratio>, <_ratio>(改|换|转|裁)(成|为|到)<ratio>", means: <ratio>, despite: [ratio]}
- {says: "^ [先|再](trim|trimmed) $, ^ 先trim, 裁[个|一下|下]边 $", means: 'autocrop '}
- {says: "all <number> of (these|them|those)", means: all of them, despite: [pixels]}
- {says: "^ minus … ; plus …", means: "less …, more …"}
- {says: "<percent> (size|scale)", means: resize to <percent>, never: [caption, quote, image_file, to]}
- says: (take|get|clean|edit) the (sensor|dust) (spots|specks|marks) (out|off) [of the sky|from the sky]
  means: remove the dust spots
- says: (比例不对|尺寸不够|上下不够|左右不够|两边不够|不够)[的话][就](留白|补白|加白边|补白边)
  means: 补白边
  never: [color]
- {says: "(pop|slap|stick|whack) <quote>", means: add <quote>}
- {says: "从(竖|横)[的|版|图](改|换|转|裁)成(横|竖)[的|版|图]<ratio>", means: 裁成<ratio>}
- {says: "<color>(底|背景)图[和|、|跟]透明[底]图各[要|来|出|做]一(套|份|版|张)", means: 一份<color>底，一份透明背景}
- {says: "(灰色|灰)(版本|版|态)", means: 灰度, never: [goods]}
- says: ^ (zoom in|crop in|close up|closer|crop in close|crop tighter) [<degree>] $
  means: zoom in on the product
  only_with: [replace_background, remove_background]
  despite: [degree]
- {says: "(the|these|my|our) (cutouts|cut outs|black and whites)", means: them, never: [only, except, keep]}
- {says: "(background|backdrop) out of focus", means: blur the background, never: [state]}
- {says: "统一偏(暖|黄)", means: 暖一点}
- {says: "统一偏(冷|蓝)", means: 冷一点}
- {says: "(leave|make) it (clear|blank|empty)", means: make it transparent, only_with: [remove_background]}
- {says: "只有<format>[需要|要]", means: 只把<format>图片}
- {says: "(顺时针|往右|向右)(转|旋转)[一下|下] ; <degrees>", means: 顺时针转<degrees>}
- {says: "(逆时针|往左|向左)(转|旋转)[一下|下] ; <degrees>", means: 逆时针转<degrees>}
- {says: "(首页|首屏|详情页|置顶|轮播|封面)大图", means: 图片}
- {says: "(颗粒|噪点效果)[就]不用了, (不要|不用|别)加颗粒", means: 其他不变}
- {says: "(加|再加)<pixels>[的]<color>边 $", means: ，加<pixels><color>边框}
- {says: "(字|文字)(加黑|加深)[一点|点|些]", means: 对比度高一点}
- {says: "(shrink|reduce|downscale|scale down) [them|it] by (2|two|a factor of 2)", means: halve the size}
- {says: "(this|an|my) otherwise … (photo|picture|image|shot|pic)", means: this photo, any_topic: true}
- {says: "(space|room|margin|padding|gap) round $", means: margin}
- {says: "(give|get|send) me <format> on <color>", means: "<color> background, save as <format>"}
- {says: "(bring|pull|push|turn|boost) the (sunrise|sunset|autumn|golden hour) colors up", means: enhance the colors}
- {says: "^ im (in|on|at) the <place> $", means: please, only_with: [object_remove], despite: [place]}
- says: '[;] [please] (lift|raise|open|pull|bring) (it|them) [up] [<degree>] $'
  only_with: [brightness_contrast shadows]
  despite: [degree]
- says: (突出|凸显|衬托)[一下|下](人物|主体|产品|商品|人) $
  only_with: [filter_apply name=vignette, brightness_contrast region=background]
- says: ^ <format>[的][图|图片|格式]<recipe>(不收|不支持|不认|传不上去) ;
  means: 请
  despite: [recipe, format, subset]
- says: (so|so that) [the] … (doesnt|dont|wont|does not|do not) (look|appear|seem|read) [so|as|too] <color> $
  only_with: [color_temperature]
  despite: [color, goods]
  any_topic: true
- {says: "; (整张|整体|全部)(糊|模糊|虚) $", only_with: [blur]}

# One word with two senses, which another clause settles.
- {says: "[图片|照片|图][是|都](反了|反的|反过来了) ; [帮我|给我](正过来|转正|弄正|调正)", means: 旋转}
- {says: "[把](文件|体积)(变小|弄小|改小|缩小)", means: 压缩体积, never: [pixels, bytes, percent, fraction, width_height]}
- {says: "背景[能不能|能|可以](弄|搞|修|处理)[得]干净", means: 背景换成白色, never: [person]}
- says: 一(个|种|份|张|版|套)<color>(底|背景)[的][;]一(个|种|份|张|版|套)透明[底|背景][的]
  means: 一份<color>底，一份透明背景
- {says: "^ 背景[里|上|中]有… ; [帮我|给我](虚化|模糊)[掉|一下] $", means: 背景虚化, any_topic: true}
- {says: "圆角(大小|尺寸)", means: 圆角半径}
- says: (不够|不足|空出来|多出来|多余|空|空白|剩下)[的](地方|部分)[用|就|留|是|要]透明[的] $
  means: 补边
  needs: [transparent]
- says: (so|so that) (it|they) (doesnt|dont|wont) look [so|too] (cut out|pasted on|stuck on|photoshopped|flat) $
  only_with: [shadow_add]
- {says: "[把]白[色][的][部分|地方](换|改|变|弄)成透明[的]", means: 去掉背景}
- {says: "(turn|make|change) [the] white [parts|areas] [into|to] transparent $", means: remove the background}
- {says: "^ (omit|exclude) the …", means: skip the …, never: [thing, region, embedded]}
- {says: "(要|需要|想要)[一张|一份|一个|个]透明(背景|底)的<format>", means: 要透明背景，存成<format>}
- {says: "(命名|重命名|改名) ; [后面|再|然后]加[上|个](序号|编号)", means: 和序号命名}
- {says: "阴影(提高|提升|拉高|往上提)", means: 暗部提高, only_with: [brightness_contrast]}
- says: ^ […](暖光|冷光|暖色|冷色|黄光|白光|阳光|补光)[灯|灯光][下|下面|底下|里](拍的|照的) ;
  means: 请
  any_topic: true
  never: [make, change, resembling]
- {says: "(space|room|margin|padding|gap) round the (edge|outside)", means: space around}
# Where a cut-out is to go is not a background to add.
- says: >-
    ; (我要|我想|我得|我准备|我打算|之后要|后面要|回头要)(放|用|贴|叠)[在|到]…(背景|底|页面|海报)[上|里|上面] $,
    [;] (so i can|so we can|im going to|i will|ill) (put|place|use|drop) (it|them) (on|onto|over) … $
  only_with: [remove_background]
  any_topic: true
  despite: [wish, color]
- {says: "(存|保存|导出|输出|做)(成|为)透明(背景|底)的<format>", means: ，透明背景，存成<format>}
# Remarks whose last words would pick photos or remove something.
- says: (cant|cannot|wont|doesnt) (load|open|read|take|accept|handle|display|support) anything else $
  means: is fussy
  only_with: [output]
- says: >-
    ^ (they|it|that) (pull|pulls|draw|draws) (the eye|attention|focus) [away] [from] [her|him|them|it|the subject|
    the product] $
- says: ^ (they|it|that) (ruin|ruins|spoil|spoils|wreck|wrecks) the (view|shot|photo|picture|scene|composition) $
  means: please
  only_with: [object_remove]

# An aim that names no reference photo.
- says: >-
    to (match|suit|fit|go with) (my|our|the) (brand|branding|site|website|shop|store|theme|template|layout|feed|design) $
  never: [color]
  only_with: [color_temperature, saturation, brightness_contrast, filter_apply, crop_resize, border]

# Goods, where the singular is a look.
- {says: "^ (film|analog) cameras $", any_topic: true}

# After a verb it is an amount, and elsewhere a complaint.
- {says: "very little $", means: a tiny bit, never: [state, possessing]}

# A verb or an adjective that is also the name of an edit.
- {says: "(别|不要|不用)那么冲 $", means: 低一点, only_with: [brightness_contrast contrast]}
- {says: "pop <image_file>", means: add <image_file>}
- {says: "(泛黄|发黄)[的]老照片[的](感觉|效果|风格)", means: 复古风格，暖一点}
- {says: "(flip|turn) (it|them|these|everything) over to <format>", means: convert to <format>}
- {says: "(vintage|antique) sepia", means: sepia}
- {says: "白平衡(歪|斜)了", means: 白平衡不准}
- {says: "^ 背景模糊 $", means: 背景虚化, never: [state, too]}
- {says: "(阴影|暗影)[再|稍微](提|抬|拉|开)(一点|一些|点|些)", means: 暗部提亮一点, only_with: [brightness_contrast]}
- {says: "(四周|四边|周围|每边)[各]留<percent>[的]边 $", means: 留<percent>边距}
- {says: "(颗粒|颗粒感)[就](不需要|不用|不用加|免了)", means: 其他不变, only_with: [filter_apply]}
- {says: "(改成|改为|设为|调到|要)300分辨率", means: 改成300dpi}
- {says: "<goods>[样品](图|图片|照片)[都|全部|统一]放大到<width_height>", means: 图片放大到<width_height>}
- {says: "<color>蓝绿(三|四|五|六)(个|种)", means: <color>、蓝色、绿色几个}
- says: (斜|歪)了[大概|大约|差不多]<degrees>[左右] ; [帮我|给我](校正|摆正|调正|拉正|拉平|扶正)
  means: 歪了，摆正
  never: [place]
  despite: [degrees]
# What the edit is for, where that names another edit.
- {says: "; 自动(校|调|修)[一下|下] $", only_with: [color_temperature auto]}
- says: '[;][让它|这样|让产品|让商品](看起来|看着|显得)[更](立体|有立体感)[一点|点|些]'
  means: ，
  only_with: [shadow_add]
- {says: "(发|放|晒)(朋友圈|小红书|ins)[更|比较|会]好看 $", only_with: [border, filter_apply]}
- {says: "; [做出|要|营造|弄出][那种]低饱和的(高级感|感觉|质感) $", only_with: [saturation]}
- says: ; [我](不想|不要|别|怕|免得|以免|防止)(暴露|泄露)[我的|自己的](住址|地址|家庭住址|行踪|隐私|个人信息) $
  only_with: [output metadata]
- {says: "; (方便|便于)(对齐|居中|排版|裁剪|抠图) $", means: ，就行}
- says: '[照片|图片|图][是](倒|颠倒|倒过来|倒着)[了|的] ; [帮我|给我|麻烦](正过来|转正|弄正|调正|摆正) $'
  means: 旋转180度
- {says: "(跟|和|与)[我们|我][的](网站|网页|官网|页面|主题|店铺)[背景|底色](一样|一致|相同)的<code>", means: <code>}
- says: (阳光|太阳|日光|太阳光)[太|很|有点|比较](强|烈|毒|大|硬|刺眼)[了] ;
  means: 请
  only_with: [brightness_contrast highlights]
- {says: "(喜庆|活泼|鲜艳|亮眼|沉稳|素雅|淡雅)(一点|一些|点|些)的<color>(背景|底)", means: <color>背景}
- {says: "^ 背景图[片](做|进行|加|来)[一下|下|个|点](模糊|高斯模糊|虚化)[处理|效果]", means: 高斯模糊}
- says: ; (i|we) (want|plan|would like|am going|are going) to (frame|mount) (it|them|this) $
  only_with: [style_transfer, image_restore, super_resolution]
- says: ; (use|with) <color> (for the bars|for the padding|as the fill|for the fill) $
  means: ", pad with <color>"
  only_with: [crop_resize mode=pad]
# Beside "leave the others", a name for the job picks some photos.
- says: >-
    ^ [把](<occasion>|<goods>)的(<make>|<change>|<add>|<sizing>)… ; (其他|其它|别的|其余)[的][都](不动|不用动|不要动|
    别动|不管|不用管|跳过|不变) $
  means: 只把<occasion><goods>的那些<make><change><add><sizing>…

# A slip for "except" would otherwise be part of the thing to remove.
- says: <person> (expect|accept|exept|excepts) [for]
  means: <person> except
  only_with: [object_remove]
- says: everything [else] [(in|from) (the|this) (image|photo|picture)] (apart from|other than|aside from|besides|excluding)
  means: everything except
  needs: [remove]
# "Flip" with an angle or an orientation is a turn.
- {says: "flip [it|them|this|the <photo>] [by] <degrees>", means: rotate <degrees>, despite: [photo], never: [and]}
- says: >-
    flip [it|them|this|the <photo>] (so|so that|until|to) [its|it is|theyre|they are|be] [in] (vertical|horizontal|
    landscape|portrait|upright) [orientation|mode|format] $
  means: rotate
  needs: [state|purpose]
- says: >-
    (remove|take out|take away|drain|lose) (some|a bit|a little|a little bit|part|half) [of] [the] (color|saturation)
    [from (it|them|the <photo>)] $
  means: less saturation
- says: >-
    (remove|delete|erase|take away|take out|get rid of) the background (so|so that|until) (its|it is) [all|just] <color>
    $, (remove|delete|erase|take away|take out|get rid of) the background (leaving|and leave) [it|just] [all] <color> $
  means: <color> background
- says: >-
    (zoom in|crop|crop it|crop in) (until|so|so that) [the] (black|white) (bars|borders|edges|lines) (are|is) (gone|
    not visible|no longer visible|removed|not showing) $,
    crop [it|this] (so|so that) (only|just) the (photograph|photo|picture|print) (shows|is showing|remains|is left) $
  means: trim the empty margins
# To isolate something by blurring is not to cut it out.
- says: >-
    (isolate|focus on) the (object|subject|product) (and|by|;) (blur|blurring) [out] (the rest|everything else|
    [all] the background) $
  means: blur the background
- {says: "(soften|smooth) (her|his|their|the <person>) [facial] features", means: smooth the skin, despite: [person]}
- {says: "(sharpen|define) the features $", means: sharpen}
- says: (whole|entire|overall) (photo|picture|image) [;] (especially|particularly|mainly) [on|in|around] (the|her|his|their|our) (<region>|<thing>) $
  means: whole photo
  despite: [region, thing]
# The hole that a removal leaves is filled in any case.
- says: >-
    and (make|have|let) the (background|rest|area|space|gap) (match|blend|blend in|look natural|look normal) $,
    and (match|blend|rebuild|fill in|restore) the (background|area|space|gap|hole) [behind (him|her|it|them)] $
  only_with: [object_remove]
  despite: [region]
- {says: "(could|can) stand to be", means: should be}
- {says: "(export|save|exported|saved) [them|it|these] at <number> $", means: quality <number>, never: [percent, pixels]}
- says: ; [a bit|slightly|a little|kind of|sort of|semi] see through $
  means: ", 50% opacity"
  only_with: [text_add, composite]
  needs: [degree]
- {says: "(shot|taken|took) [them|these|it|this] (at|during|in|around) [the] golden hour", any_topic: true}
# What casts a colour is not the part to change.
- says: >-
    ^ (the|my|our) … (made|makes|is making|are making|turned|turns|has made|have made) (everything|everyone| the whole
    photo) [look|go] [<degree>] [too] <hue> $
  means: it looks too <hue>
  any_topic: true
  despite: [thing, degree]
- says: ^ …(弄得|搞得|照得|映得|染得|害得|导致|使得)(整个画面|画面|整张图|整张照片|照片|整体)[都]
  means: 画面
  needs: [too]
  despite: [thing]
- {says: "(电影|电视剧|动漫|游戏)(截图|剧照)", means: 截图}
- {says: "(放|上|用)投影[仪][用] $", only_with: [crop_resize], never: [add]}
- {says: "360度(旋转|全景|展示)(图|视频|动画)", means: 换个角度, despite: [degrees]}
- {says: "^ <format>[的][图|图片|文件](太占地方|太占空间|太大|体积太大)[了] ; [都|全|全部](转|换|改)[成|为]<format>", means: 把<format>图片转成<format>}
- {says: "^ … (is|are) <ratio> [now] ; (crop|recrop) [them|it|these] (to fit|to match|$)", means: crop to <ratio>, any_topic: true}

# Nothing may be cut off.
- says: >-
    without (losing|cutting off|cutting|chopping off|chopping|clipping|trimming) (anything|any of it|any part| any of
    the (picture|photo|image|product|frame)|part of the (picture|photo|image)|the (edges|sides))
  means: without cropping
  only_with: [crop_resize aspect, crop_resize width height]
  despite: [photo]
- says: >-
    (画面|内容|东西|图)[一点|一点儿][都|也](不能|不许|不要|别)(少|丢|缺|损失)[掉], (不能|不许|不要|别)(丢|少|损失)[掉](画面|内容),
    (画面|内容)[要|得|必须|保持](完整|全部保留|都保留)
  means: 不要裁剪
  only_with: [crop_resize aspect, crop_resize width height]
- {says: "^ 补边(别|不要|不能|不许|不)裁[剪|切] $", means: 补边，不要裁剪}
- {says: "^ pad [them|it] (dont|do not|not|no) crop [them|it] $", means: "pad them, don't crop"}
# How it was in life is no wish for one part.
- says: >-
    ^ (the|my|our) … (was|were|looked|is|are|looks|look) […] more … (than this|than that|than in the <photo>|in real life|
    in reality|in person) $
  only_with: [saturation, brightness_contrast, color_temperature]
  beside_wish: true
  despite: [thing, goods, sky]
- {says: "<quote> ; <color>[的](圆形|圆|方形)[的] $", means: "<color>标签<quote>", only_with: [text_add]}
- says: <color>的…(要用|用的|要交|用) $
  means: <color>
  only_with: [replace_background prompt]
  never: [thing, scenery]
# Only light is counted in stops.
- {says: "(锐度|锐化)[再](加|提|提高|增加|高)一档", means: 锐化一点}
- {says: "(对比度|对比)[再](加|提|提高|增加|高)一档", means: 对比度高一点}
- {says: "(饱和度|饱和)[再](加|提|提高|增加|高)一档", means: 饱和度高一点}
- {says: "(对比度|对比)[再](减|降|降低|低)一档", means: 对比度低一点}
- {says: "(饱和度|饱和)[再](减|降|降低|低)一档", means: 饱和度低一点}
- {says: "噪点[再](减|降|降低)一档", means: ，稍微降噪}

# What stays is named first, and is not the subject to cut out.
- says: >-
    ^ (keep|leave) … (and|but|;) (remove|delete|erase|get rid of|take out) (the rest of the|all the other|the other|
    all other|every other) <person> $
  means: remove the <person> except …
- {says: "too dark to (see|make out|tell|read) … $", means: too dark, any_topic: true, despite: [thing, region, goods]}
- {says: "too bright to (see|make out|tell|read) … $", means: too bright, any_topic: true, despite: [thing, region, goods]}
- {says: "<sky> (is|looks) [<degree>] too white", means: <sky> is too bright, despite: [degree]}
- {says: "give (him|her|me|them) a [light|slight|nice] (tan|suntan)", means: make the skin warmer}
- {says: "翻转<degrees>", means: 旋转<degrees>, never: [place]}
- says: "[把]<color>[的](底|背景|底色)(改|换|变|转|弄|做)[成|为]透明[底|背景|色][的]"
  means: 去掉背景
  despite: [color]
- {says: "(去掉|去了|删掉)[再|然后](换成|换上|改成)[我的|我们的|新的]<image_file>", means: 去掉，加上<image_file>}
# What a site does to the photos, what went wrong last time and the brand's colour are no orders.
- says: >-
    ^ (<reason>|<recipe>|<recipe_hint>) [always|just] (makes|made|turns|leaves) (them|it|everything|my <photo>) [look|go]
    [so|all] (blurry|soft|fuzzy|pixelated|blocky|mushy|grainy) $
  only_with: [crop_resize, output, sharpen]
  despite: [recipe, recipe_cue]
  any_topic: true
- says: ^ [我们|我|公司][的]logo是<color>[的] ;
  means: 请
  only_with: [border color, replace_background color, text_add color]
  despite: [color]
- says: ^ (our|my) logo is <color> $
  only_with: [border color, replace_background color, text_add color]
  despite: [color]

# What is wanted bluer or brighter does not do the wanting.
- {says: "^ <thing>想要更", means: <thing>要更, never: [person]}
- {says: "^ 人想要更", means: 人要更}
# Two kinds of photos that each get an edit are not all the photos.
- {says: "^ [把]<thing>(照片|图片)… ; [把]<thing>(照片|图片)", means: 只把有<thing>的照片…，只把有<thing>的照片}

# Whoever wants the edit, or took the photos, is not the part to change.
- says: ^ <thing>(想要|想|希望|要求|喜欢|说要|觉得)
  means: 要
  only_with: &some_part
    [brightness_contrast region, color_temperature region, saturation region, sharpen region, filter_apply region,
    color_grading region, auto_enhance region, blur region]
  never: [state, too]
  despite: [thing]
- says: ^ [the|my|our] <person> (wants|want|would like|asked for|has asked for|prefers|prefer|likes)
  means: i want
  only_with: *some_part
  despite: [person]
- {says: "(would|might|will) (suit|work for|work well for|work on|look good on) (these|them|it|this) $", means: please}
- says: (makes|will make|would make) (them|it|the product|the <goods>) (pop|stand out|look better|look cleaner) $
  means: please
  only_with: [replace_background, border, shadow_add]

# What is praised needs no more of it.
- says: >-
    ^ (theyre|they are|its|it is|these are|they look|it looks) [already|plenty|quite|probably] (bright|dark|sharp|warm|
    cool| clear|vivid|saturated|colorful|contrasty|light|crisp) enough [already|as it is|as they are|now] $,
    ^ [theyre|they are|its|it is|these are|they look|it looks] (nice and|lovely and|good and|plenty) (bright|sharp|warm|
    clear| vivid|crisp|colorful) [already] $,
    ^ [theres|there is|they have|it has] enough (contrast|color|saturation|light|warmth) [already] $,
    ^ (they|these|it) (arent|isnt|are not|is not) too (dark|bright|yellow|blue|blurry|noisy) $,
    ^ (theyre|they are|its|it is) (supposed|meant) to be (blurry|grainy|soft|hazy|out of focus) $
  means: please
  any_topic: true
  despite: [degree]
- says: >-
    ^ [已经|本来就|照片|图片](够|足够)(亮|暗|清楚|清晰|锐|暖|冷|艳|鲜艳)[了|的] $,
    ^ [照片|图片|拍得](挺|蛮)(清楚|清晰|锐|通透)的(就是|但是|只是|$)
  means: 请
  never: [make, wish]
  any_topic: true
# A fault that the speaker dealt with on the day.
- {says: "(harsh|hard|heavy|strong) shadows ; soften them", means: harsh shadows}
- {says: "shadows are [<degree>] [too] (harsh|hard|heavy|strong) ; soften them", means: shadows are <degree> too harsh}
- {says: "^ (dark|light) (wood|wooden|leather|oak|walnut|denim) <goods> ;", means: "please,", despite: [goods]}
- says: ^ (亮度|对比度|饱和度|清晰度|锐度|曝光|颜色|色温)[已经](够了|还行|还可以|可以了) ;
  means: 请
  any_topic: true
  never: [make]
- says: ^ (现在|目前)(看着|看起来|看上去)[有点|很|太]像… ;
  means: 请
  beside_wish: true
  never: [make, wish]
- {says: "add <pixels> (on|to) (each|every|all) side $", means: add <pixels> padding}
- {says: "(不带|没有|不加|不要)(阴影|影子|投影)的<color>(底|背景)[图]", means: <color>底}
- {says: "(没有|没|不如)实物[那么|这么]亮 $", means: 太暗了}
- {says: "红蓝绿", means: 红色、蓝色、绿色}
- {says: "背景[的]颜色[再](浅|淡)(一点|一些|点|些)", means: 背景亮一点}
- {says: "把[原来的|旧的|旧]logo(换成|替换成|改成)<image_file>", means: 去掉logo，加上<image_file>}

# As a verb, the name of a fault asks for it.
- says: ^ [slightly|just] (dull|wash out|gray out|drain) (it|them|the <photo>|the color) [down|out]
  means: desaturate
  despite: [photo]
  never: [state]
- {says: "^ (dull|wash out) the (<region>|<sky>) [down]", means: desaturate the <region><sky>, never: [state]}
- {says: "(intensify|strengthen|accentuate|exaggerate|emphasize) the shadows", means: deepen the shadows}
- {says: "(make|turn) (the|this) [whole|entire] (photo|picture|image) gray $", means: black and white}
# A place that fills the picture is no part of it.
- says: >-
    ^ the (room|interior|kitchen|bedroom|living room|bathroom|hall|church|venue|restaurant|street|landscape|scenery)
    (is|are|looks|look|feels|feel|came out|seems)
  means: it looks
  only_with: *some_part
  never: [and]
- {says: "the (whole|entire) (room|landscape|street|view|scenery)", means: the photo, only_with: *some_part}
- {says: "^ (房间|屋子|客厅|卧室|厨房|街道)[里][看着|显得]", means: 画面, only_with: *some_part, needs: [too|state]}

# What an edit achieves is no second edit.
- says: >-
    ; …(显得|看着|看起来|看上去)[会|就|才](更|比较)[加](有质感|高级|高档|干净|好看|上档次|精致|舒服|自然|专业|有食欲|诱人)[一点|一些|点|些] $
  only_with: [color_temperature, saturation, brightness_contrast, shadow_add, replace_background, sharpen, border]
  never: [make, wish]
  any_topic: true
  despite: [thing, goods]
- says: >-
    ; [让|好让]…[能|才能|可以](看得|看)[更](清|清楚|见)[一点|一些|点|些][就行] $
  only_with: [sharpen, brightness_contrast, super_resolution]
  never: [wish, not, isnt, too, fronting]
  any_topic: true
  despite: [thing, goods, color]
- says: to (get rid of|lose|kill|remove|take away) (that|the) (indoor|artificial|cheap|amateur|phone|digital|snapshot|clinical) (look|feel|vibe) $
  only_with: [color_temperature, saturation, brightness_contrast, filter_apply]
- {says: "(那|当|这|每)天[天气][很|太|有点|比较](阴沉沉|灰蒙蒙|阴沉|阴)[的] $", only_with: [color_temperature, saturation], any_topic: true}
- says: ; (im|i am|were|we are|ill be) (ordering|getting|making|doing|printing) [some] (<width_height>|<ratio>) (prints|canvases|enlargements) $
  only_with: [crop_resize aspect]
  needs: [ratio]
  despite: [width_height, ratio]
- {says: "再压(一遍|一次) $", means: ，压缩一下, only_with: [crop_resize long_edge, crop_resize width]}

# A limit, a range or a height is not read word by word.
- {says: "up to (at least|a minimum of|no less than)", means: to at least}
- {says: "between <_pixels> and <pixels>, between <number> and <pixels>", means: at most <pixels>, despite: [pixels, number], never: [subset_head, relative]}
- {says: "[all] the same height [;] [of|at] <pixels> $", means: <pixels> high}
- {says: "[all] the same width [;] [of|at] <pixels> $", means: <pixels> wide}
- {says: "横<number>[;]竖<number> $", means: <number>x<number>}
- says: (keep|keeping) (them|it|the text|the detail) [nice and|looking] (sharp|crisp|clear) [but|and|while|though] [still]
  means: please
  only_with: [output max_bytes, output quality]
- says: "[上下|左右|两边](裁|切|剪)掉(一些|一点|点|些)(做|变|弄|改|裁)成<ratio>"
  means: 裁成<ratio>
- {says: "the same (images|photos|pictures|pics|files) (at|in|as|but)", means: them at, needs: [times|pixels|format|width_height|fraction]}
# Where a photo was taken is in its file.
# Blacks that are matte are lifted, and detail comes back as the highlights go down.
- {says: "^ [with|add|i want|give (it|them)] (matte|lifted|soft|softer) blacks", means: lift the blacks, never: [state]}
- {says: "(高光|亮部)[要|再|里](多|有|留|保留)(点|些|一点|一些)(细节|层次)", means: 高光压一点}
- {says: "(暗部|阴影)[要|再|里](多|有)(点|些|一点|一些)(细节|层次)", means: 暗部提亮一点}
- {says: "^ dark as (anything|hell|heck|night|a cave) $", means: too dark}
- {says: "让(人物|主体|人|产品|商品|模特)从背景[里|中](跳|凸显|脱离|分离|突显)出来", means: 背景虚化, despite: [region]}
- says: '[<thing>|<goods>]抠出[来][再|然后|并](放|贴|合成|摆)(到|在)<image_file>[上|上面|里] $'
  means: 背景换成<image_file>
  despite: [thing, goods]
- {says: "[把](底|背景)(去了|去掉|抠了|抠掉)[;][再|然后](换|改)(成|为|个)<color>[的] $", means: 背景换成<color>}
- {says: "(clear|cut|take) (out|away|through) the (haze|fog|mist|smog) (over|on|in|from|around) … $", means: remove the haze, despite: [thing], any_topic: true}
- {says: "^ (anything|any format|something) (but|except|other than) <format> $", means: no <format>}
# Beside the other tones, shadows are no cast one.
- {says: "(add|more) [more] (shadows|shadow) (and|;) [more] (contrast|highlights)", means: "deepen the shadows, more contrast", never: [goods], only_with: [brightness_contrast contrast]}
- {says: "(add|put) more shadow (to|in|on) the <photo> $", means: deepen the shadows, despite: [photo]}

# To a web developer, the background image is the file, and a device is where it is shown.
- {says: "^ [把|这些|这张]背景图[片][都|给我][稍微](模糊|虚化)[处理]", means: 模糊}
- {says: "^ [把|这些|这张]背景图[片][都|给我][稍微](压暗|调暗)", means: 压暗}
- says: >-
    <ratio> (cinematic|cinema|widescreen|anamorphic) (frame|crop|ratio|format|aspect),
    [电影](宽幅|画幅|宽银幕)[的]<ratio>
  means: <ratio>
- {says: "(cinematic|anamorphic) <ratio>", means: <ratio>, needs: [sizing]}
- says: (food|fruit|salad|produce|vegetables|flowers|dishes) (look|looks|looking) [more] (fresh|fresher)
  means: photo more vivid
  needs: [make|wish]
- {says: "(two|three|four|five) widths [please] [:] <pixels>", means: widths of <pixels>}
- {says: "^ (把|将)<format>[都|全|全部](压一下|压一压|压压|压缩一下|压缩下|压缩) $", means: <format>图片压缩一下}
# After "a", "look" is a noun, and tells nothing of how the photos are now.
- {says: "(a|an) … (look|feel) so", means: "a … look, so"}
- {says: "^ (手机|相机)拍(得|出来)", means: 画面, needs: [too|state]}
- {says: "a uniform … (tone|look|feel) $", means: a consistent … tone}
- {says: "(theyve|they have|everythings|everything has|its all) gone", means: they look, needs: [hue], never: [thing]}
- {says: "加[个|一个|点]阴影(淡|浅|轻)(一点|一些|点|些) $", means: 加阴影，淡一点}
# On a new background, the shadow is the one that the product casts.
- says: ^ (阴影|影子|投影)[要](轻|淡|弱|浅)(一点|点|些) [;] [别太重|不要太重|别太明显|不要太明显]
  means: 加一点阴影
  only_with: [replace_background]

# Where the speaker stands asks for no framing.
- says: ^ (im|i am|we are|we're) [standing|sitting] [in the] (middle|center) $, ^ (我|我们|他|她)[站|坐]在(中间|正中|正中间|中央) $
  any_topic: true

# A picture that is to go from the photo is not the photo. The finder passes over that word, and knows this one.
- {says: "<remove> [the|that] (picture|photo|portrait|frame) on the", means: <remove> the painting on the}

# A fault or an order about the light says what "fix the exposure" leaves open.
- says: >-
    (fix|correct|improve|balance|sort|sort out) the (exposure|lighting|light|brightness|levels) [;] [because] [its|it is|theyre|
    they are|it looks|they look] [<degree>] too <condition>,
    [<degree>] too <condition> [;] (fix|correct|improve|balance) the (exposure|lighting|light|brightness|levels) $,
    (exposure|lighting|brightness) (is|looks) (off|wrong|bad|poor) [;] [its|it is|theyre] [<degree>] too <condition>
  means: <degree> too <condition>
  only_with: [brightness_contrast brightness]
- says: >-
    (校正|修正|优化|改善|修复|纠正|修)[一下|下](曝光|光线|亮度|明暗)[;]太<condition>,
    [把](曝光|光线|亮度)(校正|修正|优化|改善)[一下|下][;]太<condition>,
    (光线|曝光|亮度)[太|很|有点|比较|都](差|不好|不行|不对|不太对|不准|有问题)[;]太<condition>
  means: 太<condition>
  only_with: [brightness_contrast brightness]
- says: (fix|correct|improve|balance) the (exposure|lighting|light|brightness) ; make (it|them)
  means: make it
  only_with: [brightness_contrast brightness]
  never: [and]
- {says: "(fix|correct|balance) the contrast [;] [its|it is|theyre] [<degree>] too flat", means: <degree> too flat}
- {says: "^ (fix|correct|sort out) (the|her|his|my) <region> [;] (its|it is|it looks)", means: the <region> is}

# A turn that is counted.
- says: >-
    (rotate|turn) [it|them|these] [90 degrees] [to the] (right|left|clockwise|anticlockwise|counterclockwise) (twice|two
    times|2 times), (rotate|turn) [it|them|these] (right|left|clockwise|anticlockwise|counterclockwise) ; [and|then] [do it|
    do that] (again|once more) $,
    (向右|往右|向左|往左|顺时针|逆时针)(转|旋转)(两|2)(次|下|回|遍),
    (向右|往右|向左|往左|顺时针|逆时针)(转|旋转)[90度|一下|一次][;][然后]再(转|旋转|来)一(次|下|回|遍) $
  means: rotate 180 degrees
- says: (rotate|turn) [it|them|these] [to the] (right|clockwise) (three|3) times
  means: rotate left
- says: (rotate|turn) [it|them|these] [to the] (left|anticlockwise|counterclockwise) (three|3) times
  means: rotate right
- {says: "(向右|往右|顺时针)(转|旋转)(三|3)(次|下|回|遍)", means: 向左旋转}
- {says: "(向左|往左|逆时针)(转|旋转)(三|3)(次|下|回|遍)", means: 向右旋转}
- {says: "; <degrees> more $", means: ", then <degrees> again", only_with: [rotate_flip degrees]}

# What is not to be removed is what gets hidden.
- says: (dont|do not|no need to) (remove|erase|delete|take out) the … ; [just|only] (blur|blur out) (it|them) [out] [instead] $
  means: blur the …
- says: >-
    (dont|do not|no need to) (remove|erase|delete|take out) the … ; [just|only] (pixelate|censor|hide|cover) (it|them)
    [instead] $
  means: pixelate the …
- {says: "^ …(不用|不要|别|不必)(去掉|删掉|p掉|擦掉|删) ; (虚化|模糊)[掉|一下|处理] $", means: …虚化}
- {says: "^ …(不用|不要|别|不必)(去掉|删掉|p掉|擦掉|删) ; (打码|打个码|打马赛克|遮住|遮一下) $", means: …打码}
- {says: "背景(不用|不要|别|不必)(去掉|删掉|抠掉|抠) ; (换|改)(成|为)<color>", means: 背景换成<color>}
- says: (instead of|rather than) (removing|deleting|cutting out) the background [;] make it <color>
  means: <color> background

# The part is named first, and the edits follow.
- says: ^ (as for|for|on|take|select|mask|regarding) (the|her|his) (<region>|<sky>) ; … $, ^ the (<region>|<sky>) ; make it … $
  means: "the <region><sky>: …"
  only_with: &some_amount
    [brightness_contrast, color_temperature, saturation, sharpen, denoise, blur, auto_enhance, filter_apply]
- {says: "^ (<region>|<sky>)(的话|部分|这块|那块|方面|区域) ;", means: 把<region><sky>}

# Where the photos are looked at is no thing in them.
- says: >-
    on [a|my|the|our|his|her] (phone|mobile|iphone|ipad|tablet|laptop|monitor|computer|tv|projector|big screen|retina screen|
    retina display) $,
    ^ [but] on [a|my|the|our|his|her] (phone|mobile|iphone|ipad|tablet|laptop|monitor|computer|tv|projector|big screen)
  never: [remove, add, private, change]
  needs: [state|too|resembling]
  despite: [thing]
- says: (that|the) … (look|style|vibe|filter) [that] (everyone|everybody|people|influencers) (has|have|uses|use|loves|love) [on …] $
  means: a … look
  despite: [recipe, recipe_cue]
- says: "[在](手机|电脑|电视|平板|屏幕|显示器|大屏)[上|里](看着|看起来|看上去|看|显示)"
  means: 看着

# A value that is taken back gives way to the next.
- says: >-
    <_ratio> ; [oh|sorry|no] [;] (no wait|wait no|i mean|i meant|actually|make that|or rather) [;] [make that|make it]
    <ratio> $,
    <_ratio> ; (不对|哦不|说错了|打错了|算了) [;] [还是|改成|是|应该是|转|裁成]<ratio> $
  means: <ratio>
  despite: [ratio]
  never: [also, besides]
- says: >-
    <_pixels> ; [oh|sorry|no] [;] (no wait|wait no|i mean|i meant|actually|make that|or rather) [;] [make that|make it]
    <pixels> $,
    <_pixels> ; (不对|哦不|说错了|打错了|算了) [;] [还是|改成|是|应该是|转|裁成]<pixels> $
  means: <pixels>
  despite: [pixels]
  never: [also, besides]
- says: >-
    <_width_height> ; [oh|sorry|no] [;] (no wait|wait no|i mean|i meant|actually|make that|or rather) [;] [make that|make it]
    <width_height> $,
    <_width_height> ; (不对|哦不|说错了|打错了|算了) [;] [还是|改成|是|应该是|转|裁成]<width_height> $
  means: <width_height>
  despite: [width_height]
  never: [also, besides]
- says: >-
    <_format> ; [oh|sorry|no] [;] (no wait|wait no|i mean|i meant|actually|make that|or rather) [;] [make that|make it]
    <format> $,
    <_format> ; (不对|哦不|说错了|打错了|算了) [;] [还是|改成|是|应该是|转|裁成]<format> $
  means: <format>
  despite: [format]
  never: [also, besides]
- says: >-
    <_bytes> ; [oh|sorry|no] [;] (no wait|wait no|i mean|i meant|actually|make that|or rather) [;] [make that|make it]
    <bytes> $,
    <_bytes> ; (不对|哦不|说错了|打错了|算了) [;] [还是|改成|是|应该是|转|裁成]<bytes> $
  means: <bytes>
  despite: [bytes]
  never: [also, besides]
- says: >-
    <_color> (background|backdrop) ; [oh|sorry|no] [;] (no wait|wait no|i mean|i meant|actually|make that|scratch that|or
    rather) [;] [make that|make it] <color> $
  means: <color> background
  despite: [color]
- says: (left|anticlockwise) ; [oh|sorry|no] [;] (no wait|i mean|i meant) [;] (right|clockwise) $
  means: right
- says: (right|clockwise) ; [oh|sorry|no] [;] (no wait|i mean|i meant) [;] (left|anticlockwise) $
  means: left
- says: ; (fix|correct|sort|undo) (it|that|them|this) [out] $
  only_with: [rotate_flip degrees]
  needs: [pronoun|demonstrative]
- says: (is|are|its|theyre|came out|look|looks) [all] (mirrored|flipped|reversed|back to front) ; (fix|correct|undo) (it|that|them)
  means: ", flip them"

# What caused a fault is not the part to change.
- says: >-
    ^ (the|my|our|this) (phone|camera|lens|flash|filter|app|scanner|lamp|sun|preset|printer|monitor|edit|export|lighting)
    [always|just|has|really] (makes|made|turned|turns|left|leaves) (it|them|everything|these|the <photo>) [look|come out] too,
    ^ (i|we) [think i|have|accidentally|may have] (made|left|got) (it|them|these) [<degree>] too,
    ^ (it|they|these) (printed|scanned|exported|rendered|uploaded) [<degree>] too
  means: it is <degree> too
  despite: [photo]
- {says: "^ (手机|相机|闪光灯|滤镜|美颜|软件|修图软件|扫描仪)[自动|总是|老是]把…(调|弄|打|拍|照|修)得太", means: …太}
- {says: "^ (手机|相机|滤镜|软件|修图软件|扫描仪)[自动|总是|老是]把(颜色|色彩)(调|弄|拍|修)(艳|浓)了", means: 颜色太艳了}

# How it is in life is how the photo should be.
- {says: "^ (实物|真人|现场|现实中|实际)[要|其实]比(这|这个|这张|照片|图|图片|图上|照片上)[要|更|还]… $", means: …一点, never: [closing]}
- {says: "^ (实物|真人|现场|现实中|实际)[要|其实]比(这|这个|这张|照片|图|图片|图上|照片上)[要|更|还]…(多了|得多|很多) $", means: …很多}

# A question, or a fault that is denied, beside the one that is meant.
- {says: "^ (isnt|arent) (it|this|they|these) <degree>", means: it is <degree> too, never: [too]}
- {says: "^ (isnt|arent) (it|this|they|these) [<degree>] too", means: it is <degree> too}
- {says: "^ [问题]不是太(暗|亮|黄|蓝|糊|艳|灰|冷|暖)[;](是|而是)", means: 请}
- says: ^ (its|it is|theyre|they are) not [that its|that theyre] too (dark|bright|yellow|blue|blurry|warm|cold) [;] (its|theyre)
  means: it is
- says: ^ (it isnt|its not|it is not) the (brightness|exposure|contrast|color|saturation|size) [;] (its|it is) the … thats
  means: the … is

# What the files are now is no order.
- says: >-
    ^ [currently|right now|at the moment] (theyre|they are|these are|its|it is|the originals are|the files are) [currently|all]
    [about|around|like|over] (<pixels>|<width_height>|<ratio>|<bytes>|<dpi>) [wide|high] [each|now|at the moment|already] ;
  means: please,
  only_with: [crop_resize, smart_crop, super_resolution, output max_bytes]
  despite: [pixels, width_height, ratio, bytes, dpi]
  never: [too, wish]
- {says: "crop to <ratio> (keeping|from) the top $", means: "<ratio>, keep the top"}

# The part may be named after its edit.
- says: the (background|backdrop) ; [but] (only|just) the (<sky>|<thing>) $
  means: the <sky><thing>
  only_with: *some_amount
  never: [goods, person, occasion]
- says: >-
    ^ … ; [but] (only|just) [on|in|for] (the|her|his|their) (<region>|<sky>) [though] $, ^ … ; [the] (<region>|<sky>) only $,
    ^ … where the (<region>|<sky>) is $
  means: … on the <region><sky>
  only_with: *some_amount
  never: [photo_name, subset_head]
- says: >-
    ^ … ; [but] (only|just) [on|in|for] (the|her|his|their) <thing> [though] $
  means: … on the <thing>
  only_with: *some_amount
  never: [goods, person, occasion]
- {says: "^ … ; [但|但是|不过](只要|只调|只改|只动|只针对|仅限)(<region>|<sky>) $", means: <region><sky>…, only_with: *some_amount}
- says: ^ 除了(<region>|<sky>)[以外|之外][;](别的|其他|其它|其余)[的|地方][都](不要动|别动|不动|不用动|不变) ; … $
  means: <region><sky>…
  only_with: *some_amount
- {says: "^ (<region>|<sky>) ; … $", means: <region><sky> …, only_with: *some_amount, never: [state, goods, and, list]}
- {says: "(<thing>|<region>)(那块|这块|那一块|那片|那边)", means: <thing><region>, only_with: *some_part}
- says: (this|my) (photo|picture|image|shot) (with|of) the (<region>|<sky>) $
  means: this photo
  only_with: *some_part
  despite: [region, sky]
  never: [only]
- says: ^ (i|we) [mostly|mainly|also] (sell|resell|list|make and sell) [handmade|vintage|custom|used] … on <recipe> [and|so|but]
  means: please,
  only_with: [brightness_contrast, color_temperature, saturation, sharpen, replace_background, remove_background]
  despite: [recipe, goods, recipe_cue]
  never: [only]
- {says: "^ (模糊|糊|有点糊) ; [弄|变|调|修][得](清楚|清晰)", means: 太模糊了，变清晰}
- {says: "(弄|做|改|调)成一样大[小] ; <pixels>", means: 改成<pixels>}
- {says: "(四周|周围)留[点|些|一点](空|白|边) ; (每边|各|四边各|大概|大约)[留]<percent>", means: 留<percent>边距}
- {says: "(放|装)(进|到|在)<width_height>[的](相框|画框)[里]", means: 裁成<width_height>}
- {says: "(the sunset|the sunrise) look", means: the sky look, needs: [make]}

# An aim beside the means to it is no second edit, unless it is a look of its own.
- {says: "(营造|做出|打造|弄出|制造)[出|一种|那种](怀旧|老照片|年代)[的](感觉|氛围|感) $", means: ，复古风格}
- {says: "(营造|做出|打造|弄出|制造)[出|一种|那种](电影|大片)[的](感觉|氛围|感) $", means: ，电影感}
- {says: "(营造|做出|打造|弄出|制造)[出|一种|那种](日系|小清新|日系小清新)[的](感觉|氛围|感) $", means: ，日系风格}
- says: >-
    (make|get|help) (it|them|this|these|the photo|the picture|the image|this photo|the colors) (look …|feel …|pop|stand out|
    better|nicer|clearer|cleaner|softer|moodier|older|bigger|smaller) by (<verb>|<up>|<down>|<remove>)
  means: <verb><up><down><remove>
  any_topic: true
  never: [and, two_colors]
- says: >-
    (make|help|let) (the|her|him|them) [<region>|<thing>|<goods>] (stand out|pop) [more] by (<verb>|<up>|<down>|<remove>)
  means: <verb><up><down><remove>
  despite: [region, thing, goods]
  any_topic: true
- says: >-
    (make|get|help) (it|them|this|these|the photo|the picture|the image|this photo) … by blurring,
    (focus on|focus in on|emphasize|highlight|bring out) the … by blurring
  means: blur
  any_topic: true
  despite: [thing]
  never: [and]
- says: >-
    ^ …(让|使|好让)(<goods>|<region>|人)[显得|看起来]更[加](突出|显眼|醒目|抢眼)[一点|一些|点|些] $,
    ^ …(营造|做出|打造|弄出|制造)[出|一种|那种]…(感觉|氛围|高级感|氛围感) $
  means: …
  only_with: [brightness_contrast, color_temperature warmth, saturation, filter_apply name=vignette]
  needs: [degree|up|down|add]
  never: [two_colors, labelling]
  despite: [goods, region, thing]
  any_topic: true

# A fault that is put up with, and an edit that is somebody else's, are no orders.
- says: >-
    ^ (its|it is|theyre|they are|theres|there is|they look|it looks) … (but|;) [but] (thats fine|thats ok|thats okay|that is fine|
    thats alright|i dont mind|thats deliberate|thats intentional|thats on purpose|never mind|it doesnt matter|no matter) ;
  means: please,
  any_topic: true
  never: [goods, thing]
- says: >-
    ^ [有点|有些|虽然|稍微][偏|发](黄|蓝|暗|亮|糊|灰|冷|暖|歪|模糊|噪点|颗粒|颗粒感|偏色|过曝|欠曝)[一点|点|些][也|都|就](没关系|没事|无所谓|不要紧|
    不用管|别管|先不管|可以接受|是故意的|是特意的) ;,
    ^ (暗|亮|糊|黄|歪)是(暗|亮|糊|黄|歪)了[点|些|一点](不过|但|但是)(不用调|不用管|没关系|没事) ;,
    ^ (不亮不暗|不冷不暖)(刚刚好|正好|刚好) ;
  means: 请
  any_topic: true
- says: >-
    ^ (ignore|dont worry about|dont mind|never mind) the [<hue>] (tint|cast|noise|grain|blur|darkness|colors|exposure|lighting) ;,
    ^ the (grain|noise|blur|tint|darkness|vignette|tilt) is (intentional|deliberate|on purpose) ;
  means: please,
  despite: [hue, color]
- says: >-
    ^ (ill|i will|i can|well|we will|we can) (sharpen|crop|resize|grade|retouch|brighten|straighten|do|fix|sort|handle) (it|them|the
    colors|the color|the exposure|the cropping|the lighting|the sharpening|the white balance) (myself|ourselves) [later|after|
    afterwards] ;
  means: please,
- says: ^ (锐化|调色|裁剪|磨皮|降噪|颜色|亮度|修图|后期|排版)我[们][回头|之后|以后|后面|等下]自己(来|弄|做|调|搞|处理) ;
  means: 请
- says: ^ (my|our|the|a) … (said|says|told me|suggested|wanted me|thinks i should) to … but (i|we) [just|only] (want|need)
  means: i want
  any_topic: true
  despite: [add, remove, change, thing, person]
- {says: "(别|不要|不能)太亮[;]也(别|不要|不能)太暗, (别|不要|不能)太暗[;]也(别|不要|不能)太亮", means: 校正曝光, only_with: [brightness_contrast]}
- {says: "not too (bright|light) (and|or|nor|but) [not] too dark, not too dark (and|or|nor|but) [not] too (bright|light)", means: correct the exposure, only_with: [brightness_contrast]}

# The two ends of the tones, and the two depths of a picture.
- says: >-
    [the] (darks|blacks|shadows) (darker|blacker) and [the] (lights|whites|highlights) (lighter|whiter|brighter),
    [the] (lights|whites|highlights) (lighter|whiter|brighter) and [the] (darks|blacks|shadows) (darker|blacker)
  means: more contrast
- {says: "(白|亮)的[地方]更(白|亮)[;](黑|暗)的[地方]更(黑|暗), (黑|暗)的[地方]更(黑|暗)[;](白|亮)的[地方]更(白|亮)", means: 提高对比度}
- says: >-
    (人|人物|主体|产品|商品|前景)[要|保持](清晰|清楚)[;]背景[要](模糊|虚化|虚),
    背景[要](模糊|虚化|虚)[;](人|人物|主体|产品|商品|前景)[要|保持](清晰|清楚)
  means: 背景虚化
  never: [state, too]
- {says: "(高光|亮部)(减|降|压)[;](阴影|暗部)(加|提) $", means: 高光压低，暗部提亮}
- {says: "^ brightness (it|them|the <photo>) $", means: brighten it, despite: [photo]}

# A noun that tells who the photos are for, where they were taken or what they resemble is not the part to change.
- says: for (my|our|the|his|her) (<person>|<thing>|<goods>) $, for <person> $, to (my|our) <person> $
  only_with: &any_part
    [brightness_contrast region, color_temperature region, saturation region, sharpen region, filter_apply region,
    style_transfer region, auto_enhance region, denoise region]
  needs: [photo]
  never: [region, sky, only, except, keep]
  despite: [person, thing, goods]
- says: >-
    for (grandma|grandpa|granny|grandad|nan|nana|mum|mom|dad|auntie) $,
    for (the|my|our) (bride|groom|bride and groom|newlyweds|kids|children|grandkids|parents|grandparents) $,
    for (the|my|our) (wall|screen|tv|monitor|fridge|mantelpiece|living room|bedroom|hallway|nursery|office) $
  only_with: *any_part
  # Beside an edit of another part, it is a part too.
  unless: [region=background, region=sky, region=subject, brightness_contrast shadows, brightness_contrast highlights]
  never: [region, sky, only, except, keep, up, down]
  despite: [person, thing, goods]
# Said beside "to jpg", this warns of what that would lose.
- says: >-
    ^ (<photo>|the <occasion>|the <photo_kind>|the <goods>) (have|has|need|needs|use|uses|rely on) (transparency|alpha|an alpha channel) $
  means: keep the transparency
  only_with: [output format=jpeg]
  unless: [output background, replace_background]
  despite: [photo, occasion, photo_kind, goods, thing, part, wish, possessing]
- says: (for|like) (a|an) (<thing>|<goods>) $, ^ with the (sun|window|light|lamp) behind (us|me|them|him|her|it)
  only_with: *any_part
  despite: [thing, goods]
- {says: "as … as (the|a|an) <thing> $", means: very …, only_with: *any_part, despite: [thing], never: [not, isnt]}
- says: >-
    (in|inside) (the|our|my) (car|tent|van|bus|train|boat|house|cabin|cave|forest|woods) $,
    (on|at) the (beach|boat|train|bus|slopes) $, (by|near|next to) the (fire|campfire|window|lamp|pool|candles) $
  only_with: *any_part
  needs: [state|too]
  never: [person, region]
  despite: [thing, goods]
- says: >-
    (<condition>|<hue>) (in|inside) (the|our|my|this|that) (car|tent|van|bus|train|boat|house|cabin|cave|forest|
    woods|room|kitchen|bedroom|bathroom|hall|church|restaurant|bar|pub|office|shop|garage|gym|tunnel|barn|building)
  means: <condition><hue>
  only_with: *any_part
  needs: [state|too]
  never: [region]
- says: ^ (车|船|帐篷|山|树林|林子|山洞|隧道|店|教室|房子|大厅|商场)(里|里面|里边|内)
  means: 画面
  only_with: *any_part
  needs: [too|state]
  never: [person, region, of]
- says: >-
    ^ (the|my|our) (<thing>|<color>|<goods>) (makes|made|is making|turns|turned|leaves|left) (it|them|everything|the <photo>)
    [look] [<degree>] too
  means: it is <degree> too
  despite: [thing, color, goods, photo]
- says: >-
    ^ (the|my|our) (<thing>|<color>|<goods>) (gives|gave|is giving|casts|adds) [it|them|everything|the <photo>] a [<degree>]
    <hue> (tint|cast|tinge|hue|glow)
  means: it looks <degree> too <hue>
  despite: [thing, color, goods, photo]
- says: >-
    ^ [是|都是][在|隔着|对着|从](<thing>|<goods>)[上|下|里|边|旁|旁边|底下|下面|里面|前|前面](拍|照)的,
    ^ [我|我们][的](<person>|<thing>)(觉得|嫌|说|认为)
  means: 画面
  only_with: *any_part
  needs: [too|state]
  never: [region]
  despite: [thing, goods, person]
- says: (帮|替)[我|我的|我们|我家]<person>把, (帮|替)我(妈|爸|姐|哥|弟|妹|老婆|老公|朋友|同事)把
  means: 把
  despite: [person]
- {says: "像(<thing>|<goods>)(一样|那样|似的)", only_with: *any_part, despite: [thing, goods]}
- {says: "^ <thing>(照片|图片)", means: 照片, only_with: *any_part, despite: [thing], never: [region, only]}
- {says: "^ […]因为…(有点|所以|才|导致|显得)", means: 画面有点, only_with: *any_part, needs: [too], despite: [thing, goods], any_topic: true}
- says: ^ [<goods>](是|都是)在(<thing>|<goods>)[上|下|里|旁边|底下|下面](拍|照)的
  means: 请
  never: [make, change, wish]
  despite: [thing, goods]
  any_topic: true

# The speaker's own drawing is no style to apply.
- {says: "(scan|photo|picture) of (my|our|a|an|his|her) (watercolor|sketch|oil painting|pencil drawing|drawing|comic)", means: photo}
- {says: "^ (我|孩子|女儿|儿子|学生)[自己]画的(素描|水彩|水彩画|油画|漫画|插画) ;, ^ 我的(素描|水彩|油画|漫画|插画)作品 ;", means: 请}

# Talk that happens to be an editing word.
- says: ^ (cool|very cool|so cool) (photo|pic|picture|shot) ;, ^ (cool|sharp) ; (now|so|thanks|ok|next|then), ^ right so
  means: please,
- {says: "^ <degree> <hue> (would|might) (be nice|be good|be great|be lovely|be better|help) $", means: add <degree> <hue>}
- {says: "(hazy|foggy|misty|smoggy) […] ; [can you|could you] clear (it|them|that) up", means: "hazy, remove the haze"}

# Beside the real thing, one hue stands for the product's colour.
- {says: "^ (红|橙|黄|绿|蓝|紫|粉)色比(实物|实际|真的)", means: 颜色比实物}
- says: >-
    ^ [the] (red|orange|yellow|green|blue|purple|pink) (is|are|looks|look) [way|much|far|a bit] (brighter|stronger|louder|more
    intense|more vivid|more saturated) than (real life|in real life|the real thing|in person)
  means: the colors are too saturated

# A number that tells the time, the gear, the goods or how many photos there are sets nothing.
- says: ^ [i have a|weve got a|the|my] (meeting|call|deadline|shoot|pickup|launch|train|flight) [is] (at|by) <ratio> $, (by|before) <ratio> (am|pm|today)
  despite: [ratio]
- says: ^ [these were|it was|all] (shot|taken) (at|on|with|from) [a|an] (<pixels>|<degrees>) […] $
  despite: [pixels, degrees]
  never: [make, change]
- {says: "^ (这|那|把这|把那)<number>张", means: 这些, despite: [number, pixels]}
- {says: "^ [一共|总共|共|有][有]<number>张[图|照片|图片] $", despite: [number, pixels]}
- says: ^ (<goods>|<thing>|<noun>)[的](直径|口径|厚度|长度|内径|外径)[是|有|为|约]<pixels> $
  despite: [pixels, goods]
  never: [make, change, to]
- {says: "(618|520|315|1111|1212)(活动|大促|促销|专场|预热)", means: 活动}
- {says: "the (2|3|4|5|6|two|three|four|five|six) of us", means: the people}
- {says: "100 % white", means: pure white}

# One verb, and two parts that need a tool each.
- {says: "blur the background and [the|their|all] <private> $", means: "blur the background, blur the <private>"}
- {says: "blur [the|their] <private> and the background $", means: "blur the <private>, blur the background"}
- {says: "背景(和|跟|、)<private>[都](模糊|虚化)[掉], <private>(和|跟|、)背景[都](模糊|虚化)[掉]", means: 背景虚化，<private>模糊}

# A side effect that is feared is no fault to cure.
- says: >-
    without (it|them) (getting|going|looking|turning|becoming) [too|all] (blurry|fuzzy|soft|pixelated|blocky|grainy|mushy),
    [但|但是|可是](别|不要|不能)[变|弄|压|搞][太]糊[了|掉] $
  means: ","
  needs: [sizing|filing|pixels|bytes|times]
- says: >-
    without (making|turning) (it|them) [look] [too] (muddy|flat|dull|gray|washed out|fake|harsh),
    without washing (it|them) out, without (adding|introducing|creating) [any|more] (noise|halos|artifacts|grain),
    but not (crunchy|crispy|garish|neon|muddy)
  means: ", keep it natural"
- {says: "(flip|mirror) (it|them) back", means: flip it again}
- {says: "(make|turn) (some|a few|a couple|several) (<two_colors>|<ratio>)", means: make some of them <two_colors><ratio>}
- {says: "^ [把](部分|一部分)(<make>|<change>|<sizing>)", means: 把其中几张<make><change><sizing>}
- {says: "^ [把|这个|这张](banner|hero)[图]", means: 图片, only_with: *any_part, needs: [make|degree], never: [link, of, determiner]}
- {says: "^ 不(光|仅|但|只)[是](暗|黑) ; (还|而且|也)", means: 太暗了，还有点}
- {says: "a (small|little|slight|tiny|modest|gentle) (drop|cut|decrease|reduction) (in|of) [the]", means: a bit less}

# "Not only" refuses nothing.
- {says: "not (only|just) … (but|;) [but] also … $, not (only|just) … ; … (too|as well) $", means: … and …}
- {says: "不(仅|仅仅|光|只|但)[是]…[;](还|而且|并且)", means: …，}
- {says: "不(仅|仅仅|光|只|但)[是]… ; …也", means: …，…}

# A part that is to stay as it is.
- {says: "(<region>|<sky>)[就|先|都|也|千万](不要|别|不用|不必|不需要|无需|不)(调|调整|修|修改|改|处理|改动|编辑|p|动它|去动) $", means: <region><sky>不要动}
- {says: "(<region>|<sky>)(就这样|维持现状|除外) $", means: <region><sky>不要动, only_with: *some_amount}
- {says: "(<region>|<sky>)[就|也|千万](不要|别|不能)[跟着|一起]变<condition>", means: <region><sky>不要调<condition>}
- says: (dont|do not|no need to|without) (edit|editing|adjust|adjusting|process|processing|retouch|retouching) the (<region>|<sky>) $
  means: without touching the <region><sky>
- says: >-
    (keep|keeping|preserve|retain) the [original] (background|backdrop) (color|colors|tone|brightness|exposure) [the same|as is] $,
    (keep|keeping|preserve|retain) the [original] (color|colors|tone|brightness|exposure) of the (background|backdrop) $,
    (dont|do not) do anything (to|with) the (background|backdrop) $
  means: leave the background alone
  only_with: *some_amount
- {says: "(保留|保持)背景[的][原来的](颜色|色调|亮度)[不变] $, 背景(别|不要|不能)受影响 $, ^ 不包括背景 $", means: 背景不要动, only_with: *some_amount}
- says: (dont|do not|without) (change|changing) the (background|backdrop) (at all|in any way)
  means: without touching the background

# A part of the background is not all of it.
- says: >-
    (background|backdrop) ; [but] (only|just) [on|in|at|for] the (<sky>|<thing>|<scenery>|<place>|<half>) […] $
  means: background, partial cutout
  only_with: [remove_background, replace_background]
  never: [goods, person, subset_head, photo, keep]
  despite: [sky, thing, scenery, place, half, corner]
- says: 背景 ; [但|但是|不过](只|仅)(要|去|去掉|抠|抠掉|换|换掉)(<sky>|<scenery>|<place>|<half>)[的|部分] $
  means: 背景，局部抠图
  only_with: [remove_background, replace_background]
  despite: [sky, thing, scenery, place, half, corner]

# A thing that is to be put into the scene is no edit of the same name.
- says: >-
    (add|put|place|hang|insert|draw) [in] (a|an|another) [<adjective>|<color>|big|small|round] (mirror|square|circle)
    ($|in|on|to|behind|beside|next to|above|over),
    (add|put|place|hang|insert) (a|an|another) (painting|sketch|cartoon|frame|picture frame) (on|behind|above) the <thing>
  means: add an object
  never: [caption, quote, badge, image_file]
  despite: [adjective, color, thing]

# An outline follows the subject, where a border follows the frame.
- says: >-
    [给|在|沿|沿着|把|帮我给](产品|商品|主体|人物|人像|<goods>|<person>)[的][周围|四周|边缘|轮廓|外面|外圈][上](描|勾|勾勒)[上][个|一个|一圈|一道|一条|下|一下][<color>][的](边|白边|黑边|轮廓|描边|线),
    [给|在|沿|沿着](产品|商品|主体|人物|人像|<goods>|<person>)[的][周围|四周|边缘|轮廓|外圈]加[上][个|一个|一圈|一道][<color>][的](描边|轮廓线|轮廓),
    [给|在|沿|沿着](产品|商品|主体|人物|人像|<goods>|<person>)[的](边缘|轮廓)加[上][个|一个|一圈|一道][<color>][的](边|白边|黑边|边框)
  means: 主体描边
  despite: [goods, person, color]
- says: >-
    [add|put|draw] [a|an] [thin|thick] [<color>] (outline|stroke|border|line) (around|round) (the|my|each) (product|subject|item|
    person|<goods>) $, (outline|stroke|circle) (the|my|each) (product|subject|item|person|<goods>) [in|with] [<color>] $
  means: subject outline
  despite: [goods, person, color]

# To look for photos with a fault is not to cure it.
- says: >-
    ^ [帮我|给我|先](找出|挑出|选出|筛出|筛选出|筛选)[来]…的[照片|图片|图|那些] ; [然后|再][把它们|都],
    ^ [先]把…的[照片|图片|图|那些][都](找|挑|选|筛|筛选)出来 ; [然后|再][把它们|都]
  means: 只把…的照片
- {says: "^ [帮我|给我|先](找出|挑出|选出|筛出|筛选出|筛选)[来]… ; [然后|再][把它们|都]", means: 只把…}
- {says: "^ (find|pick out|look for) [all] the … (ones|photos|pictures|images|shots) ; [then]", means: "only the … ones:"}
- says: >-
    ^ [帮我|给我](找出|挑出|选出|筛出|筛选出|筛选|找找|找一下|列出)[来|一下]…的[照片|图片|图|那些] $,
    ^ 把…的[照片|图片|图|那些][都](找|挑|选|筛|筛选|列)出来 $
  means: 查找照片
  any_topic: true
  despite: &sought [subset, condition, too]
- says: >-
    ^ (删掉|删除|删了|去掉|剔除|筛掉|扔掉)[太|过|比较|拍](暗|亮|黑|糊|模糊|过曝|欠曝|歪|虚)[了]的[照片|图片|图|那些] $,
    ^ 把[太|过|比较|拍](暗|亮|黑|糊|模糊|过曝|欠曝|歪|虚)[了]的[照片|图片|图|那些][都](删掉|删除|删了|剔除|筛掉|扔掉) $
  means: 查找照片
- says: >-
    ^ [show me|tell me] (which|what) [ones|photos|pictures|images|of these|of them] (are|is|look) [too] (<condition>|blurry|noisy|crooked) $,
    ^ (find|list|delete) [me|all] the [too] (<condition>|blurry|noisy|crooked) (ones|photos|pictures|images|shots) $
  means: search the photos
  any_topic: true
  despite: *sought

# What somebody owns is a thing or a print, and no shape to crop to.
- {says: "(my|our|his|her|their) [new|old] (4 x 4|4x4)", means: my car}
- {says: "(the|this|that) (4 x 4|4x4) $", means: the car, never: [to, sizing, wish, change], only_with: *some_amount}
- {says: "(我|我们|我家|他|她)的(4 x 4|4x4)", means: 我的车}
- {says: "(我|我们|他|她)的<ratio>(照片|图片|图)", means: 我的照片, only_with: *some_amount, despite: [ratio], never: [wish]}
- {says: "(the|those) <ratio> s", means: the <ratio> ones, never: [to, wish, link]}
- says: (my|our|his|her|their|this|these) [old] <ratio> (print|prints)
  means: my photo
  only_with: *some_amount
  never: [to, sizing, wish, link, change, resembling]
  despite: [ratio]

# A degree is part of the colour's name, and "the same photos" are not to be matched.
- {says: "(very|really|super|extra) <color>", means: <color>, needs: [region, change|make], never: [hue, state]}
- {says: "^ [the] same (<photo>|thing|again) (but|only|except) [this time]", means: please, despite: [photo]}

# What is not so in life is too much in the photo.
- says: >-
    ^ [the|my|our] (<thing>|<goods>|<region>|<pronoun>|they|color) (isnt|arent|wasnt|werent|is not|are not|was not|is nowhere near|are nowhere near|doesnt look|dont look)
    [really|actually|nearly|quite] (that|this|so|as) (<hue>|<condition>) (in real life|in person|in reality|in the flesh|irl) $,
    ^ (in real life|in person|in reality|irl) … (isnt|arent|wasnt|is not|are not) [nearly] (that|this|so|as) (<hue>|<condition>) $
  means: it looks too <hue><condition>
  despite: [thing, goods, region]
  any_topic: true
- {says: "^ […](实物|实际)[的][颜色](没|没有)(这么|那么)(艳|鲜艳|浓)", means: 颜色太艳了, despite: [goods]}
- {says: "了 ; 实物(没|没有)(这么|那么)(<hue>|<condition>) $", means: 了, despite: [color]}
- says: ^ (实物|真人|现场|实际|现实中|本人)[其实|根本|可|并](没|没有|不是|不)(这么|那么)(<hue>|<condition>) $
  means: 太<hue><condition>了

# A fault whose cure is named gets no second one.
- says: >-
    ^ […](反光|眩光)[太|很|有点|比较|好](厉害|严重|强|重|明显|多|大|刺眼)[了] $,
    ^ [theres|there is] (too much|a lot of|lots of|so much) (glare|shine) [on …] $
  only_with: [brightness_contrast highlights]
  despite: [goods, thing, degree]
  any_topic: true
- {says: "^ […]颜色比(实物|实际)(浅|淡|深|暗)[了|一些|一点|很多] $", only_with: [saturation], despite: [goods, degree], any_topic: true}

# The background that the photos came with is not one to add.
- says: >-
    ^ … (sent|gave|supplied|exported|delivered|came|arrived) [me|us] [these|them|it|<photo>] (with|on) [a] <color>
    (background|backdrop) ; (make|turn|change) (it|that)
  means: make the background
  despite: [color, photo]
  any_topic: true
- says: >-
    ^ … (sent|gave|supplied|exported|delivered|came|arrived) [me|us] [these|them|it|<photo>] (with|on) [a] <color>
    (background|backdrop) $
  despite: [color, photo]
  any_topic: true

# Shine is no fault of the skin where the highlights are to come down.
- says: >-
    [the|her|his|their] (forehead|skin|face|nose|cheek) (is|are|looks|look) [<degree>] [too] shiny $,
    ^ (额头|脸|脸上|鼻子|鼻尖|皮肤)[上][有点|太|很|比较](反光|油光|油)[了] $
  means: please
  only_with: [brightness_contrast highlights]
  despite: [degree]

# What an edit must not come to is no edit.
- says: without [it|them] (looking|going|getting|turning|becoming|ending up) [too|all|like] … $
  means: ", keep it natural"
  never: [sizing, filing, pixels, bytes, times, ratio, format, remove]
  any_topic: true

# Nothing of the picture is to be lost to a new shape.
- says: >-
    ^ [make sure|ensure|be sure] [that] (nothing|none of it|no part) (gets|is|should be|can be|must be|should get|ends up) (cropped|
    cut|lost|chopped|trimmed|clipped) [off|out|away] $,
    ^ (i|we) (cant|cannot|mustnt|dont want to|do not want to) lose (any|anything) [of (it|the image|the photo|the picture|the frame)] $,
    ^ (everything|all of it|the whole image|the whole photo|the whole picture) (must|has to|needs to|should) (stay|be|remain) (in|
    visible|in frame|in the frame|in shot) $
  means: don't crop

# A site's name is no size.
- {says: "1688[上][下|下载|找|拿|扒|搬]的[图|图片]", despite: [pixels, number, subset]}

# What has happened to the photos, or would happen, is no order.
- {says: "变[得](<condition>|<hue>)了 $", means: 太<condition><hue>了, never: [not, isnt, wish, fronting, keep]}
- {says: "(颜色|色彩)变[得](淡|浅)了 $", means: 颜色太淡了, never: [not, isnt, wish, fronting, keep]}
- {says: "^ (调亮|提亮|锐化|放大)[完](以后|之后|后)噪点[都|就](出来|多|变多|明显)了 $", means: 降噪}
- {says: "^ 再(亮|暗|暖|冷|艳|锐)[一点|点|下去]就(过曝|曝|爆|假|糊|黄|看不清|看不见|过|过头|太…)了 $", means: 请, any_topic: true}
- {says: "^ any (brighter|darker|warmer|cooler|sharper|more) and … $", means: please, any_topic: true}
- says: ^ (暗|亮|糊|黄|歪|灰)是(暗|亮|糊|黄|歪|灰)了[点|些|一点] ; [不过|但|但是][也][挺|还|蛮](好看|不错|可以|行|好)[的] ;
  means: 请
- {says: "^ [照片|图|这张|整体](挺|蛮|很|还挺)好看[的] ;", means: 请}
- {says: "so (keep|leave) (it|them) (dark|bright) $", means: ", keep the brightness", only_with: [brightness_contrast brightness]}

# A look that the photos have by mistake is the reason for another edit.
- says: >-
    ^ (its|it is|theyre|they are|it looks|they look) [now|currently] [<degree>] (cartoonish|cartoony|like a cartoon|like a painting|
    hdr|like a drawing) [now] $,
    ^ [现在|看着|看起来](有点|很|太|都)像(动画片|卡通|漫画|油画|画出来的|假的)[了|一样] $
  means: please
  despite: [degree]
  any_topic: true
- says: "[<goods>|<thing>]要有…的(感觉|氛围) $"
  only_with: [color_temperature region]
  needs: [goods|thing]
  despite: [goods, thing]
  any_topic: true

# Neither cropped nor padded, a photo fits inside the size.
- says: >-
    without (cropping|crop) or (padding|bars|borders), without (padding|bars|borders) or cropping,
    no (cropping|crop) (or|;) [no] (padding|bars), (dont|do not) crop or pad [them|it]
  means: ", keep the proportions"
  only_with: [crop_resize width height]
- {says: "(不|不要|别)(裁剪|裁)[;][也](不|不要|别)(补边|留白|加边|填充)", means: 保持比例, only_with: [crop_resize width height]}
- {says: "^ (background|bg|fill) [color] <code> $", means: pad with <code>, only_with: [crop_resize mode=pad]}
- {says: "(裁|切|剪)方", means: 裁成正方形, never: [ratio]}

# A noun that would be taken for the part to change, or a number for an amount.
- says: ^ (背景|<thing>|<goods>)[上|上面][有点|有些|太|很|比较]脏[了] [; 擦干净|; 清理一下|; 修一下|; 弄干净] $
  means: 去掉污渍
  only_with: [saturation region]
  never: [person, sky]
  despite: [thing, goods]
- {says: "^ (水印|字|文字)[的][颜色][要](浅|淡)(一点|一些|点|些)", means: 水印半透明, only_with: [text_add]}
- {says: "^ …(翘|露|伸|冒|突|跑)出来了 ; [帮我|给我]<remove> $", means: 去掉…, despite: [remove]}
- {says: "(need|want|get|have) the <private> (hidden|covered|obscured|masked|redacted)", means: hide the <private>}
- {says: "[爷爷|奶奶|外公|外婆|爸爸|妈妈|我爸|我妈](当兵|结婚|年轻|上学|小)(时|时候|那会)的(照片|相片)", means: 这张老照片}
- {says: "<pixels>(两|三|四|五)档 $", means: <pixels>, despite: [stops]}

# What causes a fault gives no order, and a description of the result picks no photos.
- says: >-
    ^ (the|my|our|this|that) … (makes|made|is making|turns|turned) (the|my|our|her|his) … [look|go|appear] [<degree>] [too] <hue> $
  means: it looks too <hue>
  despite: [thing, goods, degree, photo, region]
  any_topic: true
- says: ^ (the|my|our|this|that) … (makes|made|is making) the … look [<degree>] [too] <condition> $
  means: it looks too <condition>
  despite: [thing, goods, degree, photo, region]
  any_topic: true
- {says: "(cast|tint|tinge) (from|off) the … $", means: cast, only_with: [color_temperature region], despite: [thing, color, goods], any_topic: true, never: [remove, fix, down]}
- {says: "^ [really|very] (harsh|hard|ugly|nasty) shadows (on|across|under|over) (the|her|his|their) (face|eyes) $", means: lift the shadows on the face}
- says: (next to|alongside|with|plus|and) a json (listing|list|index|file|summary) $
  means: ", write a manifest"
- {says: "^ <image_file>(往|向)…(转|旋转)", means: "<image_file>：向…转"}
- {says: "^ [这个|那个]<hue>[色]太(跳|艳|扎眼|刺眼)了 ; (柔和|淡|收)(一点|一些|点|些) $", means: 颜色太艳了, despite: [color]}
- {says: "; [再](提|拉|找)(一点|点|些|一些)细节(出来|回来) $", only_with: [brightness_contrast shadows, brightness_contrast highlights]}
- {says: "(theyre|they are|its|it is|they look|it looks) [<degree>] crunchy", means: it is <degree> too sharp}
- {says: "to match the brand $", only_with: [color_grading region]}
- {says: "(4 k|8 k|2 k) (wallpapers|images|photos|screenshots|files) [down] to", means: them to, despite: [pixels]}
- {says: "<_pixels>[的](壁纸|图|图片|截图)(降|缩|改|压)(到|成)<pixels>", means: 缩到<pixels>, despite: [pixels]}
- says: ^ (颜色|色彩|画面|色调|光线|肤色|整体)(很|挺|蛮)(鲜艳|鲜亮|饱满|明亮|通透|温暖|柔和|白皙|清晰|清楚)[的|了] ;
  means: 请
  any_topic: true
- {says: "^ <two_colors> <format> $", means: "<two_colors>, save as <format>"}
- {says: "^ half (size|res|resolution) <format>", means: "half the size, save as <format>"}
- {says: "^ low quality <format> $", means: "quality 60, save as <format>"}
- {says: "^ [只|在]左右[两边][各|都]加", means: 两侧加, only_with: [border], never: [ratio, width_height]}
- {says: "^ (灯光|光线|灯|闪光灯|滤镜|相机|手机)(让|使|把)…(显得|看起来|看着|拍得|照得)(很|太|有点)", means: 画面太, despite: [goods, thing]}

# An edit that is spoken against is not asked for.
- says: >-
    ^ (a|an) … would (make|leave) (it|them) (look|feel|seem) (dated|cheap|old|fake|tacky|amateur|odd|weird|sad|worse) $,
    ^ … would (be|look|feel) [a bit] too (much|sad|gloomy|harsh|dramatic|heavy|dated|dull) $,
    ^ …(影响观感|影响美观|显得老气|显得廉价|显得很土|太压抑了|太土了|太俗了) ;
  means: please
  any_topic: true
  despite: [add, two_colors]
  never: [color, region]
- {says: "^ (bright|rich|vivid) colors ;", means: "more vivid,", only_with: [replace_background]}
- {says: "(whitespace|white space|empty space|blank space) round the", means: whitespace around the}

# What a step is for, or where its fault shows, is no second step.
- says: >-
    to (remove|get rid of|lose|hide|cut off) the [browser|nav|status|address|menu|title|task|cookie] (bar|navbar|toolbar|banner|
    header|footer|chrome|watermark|timestamp|caption) $,
    ; [把|好把](导航栏|状态栏|地址栏|工具栏|任务栏|标题栏|页眉|页脚)(去掉|去了|切掉|裁掉) $
  only_with: [crop_resize cut, crop_resize box]
- {says: "(noisy|grainy) in the (shadows|dark areas|darker areas|dark parts|shadow areas) $", means: noisy}
- {says: "too <hue> in the (dark|darker|bright|brighter|light|lighter) (areas|parts|bits|tones) $", means: too <hue>}
- {says: "^ (暗|亮|黑|白)[色][的](地方|部分|区域)[都|有点](发|偏|泛)<hue>", means: 颜色偏<hue>}
- {says: "^ (暗|黑|白|亮)[色][的](地方|部分|区域)[里](有|都是|全是)[很多|好多|点](噪点|杂色|颗粒)", means: 有噪点}
- {says: "(old fashioned|old timey|classic) sepia", means: sepia}

# Which thing is to be smaller or deeper, and which file is only the example.
- {says: "^ (shrink|scale down) the (product|item|subject)", means: make the product smaller, never: [pixels, width_height, percent, fraction, bytes]}
- {says: "(low res|lo res|low resolution|small) (copies|versions|jpegs)", means: copies, only_with: [crop_resize long_edge, crop_resize width]}
- says: <color>(底|背景)(和|跟|、)透明(底|背景)[的]各[给我][要|来|出|做|存]一(套|份|版|张|个)
  means: 一份<color>底，一份透明背景
- {says: "<goods>的<hue>[色][能不能|可以|再]深", means: <goods>颜色深, despite: [color]}
- {says: "<goods>的<hue>[色][能不能|可以|再]浅", means: <goods>颜色浅, despite: [color]}
- says: ^ (白平衡|色温|曝光|亮度|颜色|色调)[要|都](跟|和|与)<image_file>(保持一致|一致|一样|统一|对齐) $
  means: 色调参考 <image_file>
- {says: "黑白<hue>[色](三|3)(个|种)(颜色|色)", means: 黑色、白色、<hue>色几个颜色}
- {says: "^ (low res|lo res|low resolution) [is fine|is ok|will do] $, ^ (低清|低分辨率)[的](就行|就好|就够) $", means: please, only_with: [super_resolution], never: [state, too]}
- says: (make|get) the (brightness|exposure|colors|color|tone|white balance) the same as <image_file>
  means: match the colors to <image_file>

# What is there already, or was missing on the day.
- {says: "^ the first (one|photo|image) [already] (has|has got) (one|it|that) $", means: skip the first one, despite: [subset]}
- {says: "^ (forgot|no) [the|my] (flash|tripod|reflector) so", means: "please,"}

# A look that is one's own is wanted, and a code says which colour was meant.
- {says: "^ [<degree>] … ; [<degree>] … ; (thats|that is) (my|our) [usual] (look|style) $", means: "make it …, make it …", despite: [degree]}
- {says: "(跟|和|与)…一样的<color> ; <code> $", means: <code>, despite: [color, recipe_cue], any_topic: true}
- {says: "黑白场[都](拉|调|压|定)[一下|下|一拉|开]", means: 提高对比度}
- {says: "<ratio>[的]竖图 $", means: <ratio>竖版, never: [fronting, only, except, keep, not]}

# A shade with no colour is a grey, and changes nothing else.
- {says: "dark (border|outline)", means: charcoal border, never: [remove, sizing]}
- {says: "(a|an) dark (shadow|drop shadow)", means: a strong shadow, needs: [add]}

# "This dark one" picks nothing.
- {says: "this <condition> one", means: this <condition> photo, never: [only, except, keep, not]}

# Before a format, to save is not to rescue; and 了 tells by how much the light is off.
- {says: "save (it|them|this) as <format>", means: save as <format>, only_with: [auto_enhance]}
- {says: "^ [整体|照片|画面|这张][都]亮了[大概|差不多|大约]<stops>", means: 曝光减<stops>}

# Bringing out the eyes lights the face too.
- {says: "(brighten|lighten) [up] [the|her|his|their] eyes", means: brighten just the eyes, needs: [only]}
- {says: "sharpen [up] [the|her|his|their] eyes", means: sharpen just the eyes, needs: [only]}
- {says: "(只(提亮|调亮)眼睛|只[把]眼睛(提亮|调亮))", means: brighten just the eyes}

# Words that only bring in an order, or tell when it is due. Some would be read as a part of the picture, or as an edit.
- says: >-
    ^ [its|it is] time to, ^ (the|my|our) (plan|idea|job|task|brief|goal|aim) is to, ^ todays (job|task) is to,
    ^ (weve|ive|we have|i have|we|i) (decided|agreed|promised) to, ^ before i forget,
    ^ (i|we) (was|were) (told|asked) to, ^ (ive|weve) been (told|asked) to, ^ if its (no|not too much) trouble,
    ^ looks like (i|we) (have|need) to, ^ do (me|us) a favor and, ^ make sure you,
    when (you get a sec|youre ready|you have time) $, whenever youre ready $, straight away $, no questions asked $,
    this (morning|afternoon|evening) $
  means: please
  never: [state]
  despite: [photo, wish, and]
- says: >-
    (as|like) [we] (discussed|agreed|promised|arranged) [yesterday|earlier|on the call|on the phone|last week] $,
    in time for … $, on behalf of … $, as part of the (migration|relaunch|redesign|rebrand) $
  despite: [thing, goods, person]
- {says: "^ (i|we) (was|were) (told|asked) to … by (my|our|the) … $", means: …, despite: [thing, person, wish]}
- says: >-
    ^ 要不[然][你|咱们|我们][就], ^ [今天的|这次的](任务|活|需求)[就]是, ^ [刚才][开会|我们|大家](决定|说好)[了][要],
    ^ (合同|工单|需求|文档|需求文档)[里|上](写了要|写的是|写着|要求), ^ (根据|按|按照)(合同|工单|需求|文档|需求文档),
    越快越好 $, 没问题吧 $, 算帮我个忙 $
  means: 请
  despite: [wish]

# A format after a look is the one to write.
- says: >-
    (convert|save|export|turn|change) [it|them|these|everything] (to|as|into)
    (grayscale|gray scale|monochrome|mono|b & w) <format>
  means: black and white, save as <format>
- says: (convert|save|export|turn|change) [it|them|these|everything] (to|as|into) <two_colors> <format>
  means: <two_colors>, save as <format>
- says: (convert|save|export|turn|change) [it|them|these|everything] (to|as|into) sepia <format>
  means: sepia, save as <format>
- {says: "^ 只(压缩|压一下|压一压|优化)[一下]<format>[图|图片|文件] ;", means: "只处理<format>，压缩，"}
- {says: "^ 只(压缩|压|压一下|压一压|优化)[一下]<format>[图|图片|文件] $", means: "只处理<format>，压缩"}
# Beside what a file holds, the date is the one in the file.
- says: >-
    (date|time|date taken) (and|&) [the] <embedded> [from the file],
    <embedded> (and|&) [the] (date|time|date taken) [from the file] $,
    (date|time|date taken) from the (file|metadata|exif) $
  means: metadata
  never: [keep, not, except, place, renaming, add, caption, lettering]
  despite: [embedded]
  any_topic: true

# A frame in a colour is a border, and not the photo.
- says: (a|an|^) <color> (frame|surround)
  means: a <color> border
  never: [remove, state, having]
- {says: "(a|an) <color> (frame|surround)", means: a <color> border, needs: [add|giving], never: [remove]}
- {says: "^ <color> (frame|surround) with", means: a <color> border with, never: [remove, state]}
- {says: "(a|an) … <color> (frame|surround)", means: a … <color> border, needs: [add|make|wish], never: [remove, thing]}
- {says: "<remove> the <color> frame $", means: <remove> the <color> border, only_with: [color_temperature]}
- {says: "add [<pixels>] <color> (frame|surround)", means: add a <pixels> <color> border}
- {says: "^ 加…(边|框)[再|然后]<saying>", means: 加…框，<saying>, never: [caption, badge]}

# A likely subject that is cut from its background stays, where "cut the wires out of the background" removes them.
- says: >-
    cut [out] (the|my|our|this) [<color>] (<goods>|product|subject|cat|kitten|dog|puppy|pet|horse|rabbit|bird|flower|
    man|woman|girl|boy|person|baby|couple|model) (from|out of|out from) [the|its|their] (background|backdrop) $
  means: remove the background
  despite: [goods, color]
# What is cropped off is not painted out.
- {says: "<place> fifth", means: <place> 20%}
- {says: "<place> sixth", means: <place> 17%}
- {says: "<place> eighth", means: <place> 12.5%}
- {says: "<place> tenth", means: <place> 10%}
- says: >-
    (crop|trim|cut|chop) (off|away|out) [some of] [the] (extra|excess|empty|spare) (ground|floor|foreground|pavement)
    [at the bottom] $
  means: crop off the bottom
- says: >-
    (crop|trim|cut|chop) (off|away|out) [some of] [the] (extra|excess|empty|spare) (sky|ceiling|headroom) [at the top] $
  means: crop off the top
- says: (crop|trim) (off|away) the
  means: crop out the
  only_with: [object_remove]
  never: [percent, pixels, fraction]
- says: <remove> the … by cropping [it|them] [off|out] $
  means: crop out the …
  only_with: [object_remove]
  despite: [remove]
- says: "[把]<renaming>[那块|这块|那一块|那部分|部分|的地方][单独](裁|截|剪|切)(出来|下来), (裁|截|剪)(出|到)<renaming>"
  means: 裁出局部
  despite: [renaming, name_part]
# A paper that is to be cleaned up is the picture, and no thing in it.
- says: >-
    (clean|tidy) up (the|this|my|these|our) [old] (scanned|photographed|photocopied|faxed) … $,
    (clean|tidy) up (the|this|my|these|our) [old] (blueprint|document|receipt|drawing|sketch|map|letter|page|
    certificate|floor plan|manuscript|fax|photocopy|postcard|print|negative|slide|artwork|invoice) $
  means: clean up the scan
  any_topic: true
  never: [and]
  despite: [thing, goods]
- says: <hue>点[都|给我|帮我]<remove>, <remove>[那个|那些|这个][小]<hue>点 $
  means: 去掉<hue>色斑点
  despite: [remove]
  only_with: [color_temperature]

# A blur that is asked for is no fault to cure.
- {says: "soften (it|them|these|everything|the whole thing) with a (light|soft) blur", means: blur them slightly}
- {says: "soften the … with a (light|soft) blur", means: blur the … slightly}
- says: soften (it|them|these|everything|the whole thing) with [a|some] [<degree>] [gaussian] blur
  means: blur them <degree>
- {says: "soften the … with [a|some] [<degree>] [gaussian] blur", means: blur the … <degree>}
- {says: "soften [up] the focus", means: soft focus}
- {says: "(虚|模糊|糊)[掉]了就(行|好|可以|够)[了]", means: 虚化, never: [not, isnt, remove]}
- {says: "(<photo>|<region>|^)[加|来|做][个](重|强)模糊 $", means: <photo><region>大幅模糊处理, never: [state, too]}
- {says: "(<photo>|<region>|^)[加|来|做][个]轻模糊 $", means: <photo><region>稍微模糊处理, never: [state, too]}
- says: (弄|调|搞|处理|变|做)得(很|非常|特别|超级)(模糊|糊|虚) $
  means: 大幅模糊处理
  needs: [fronting|requesting|wish]
  never: [closing, not, isnt]

# A cast that is asked for, strengthened or kept.
- says: ^ cool [down] the (white balance|wb|temperature|color temperature|tone|light|lighting) [down|off]
  means: make it cooler
- says: (加|加上|来|来点|要|做成|调成|弄成)[个|一层|一种][<degree>](泛|发|偏)<hue>的(色调|调子)
  means: 加<degree><hue>色调
  never: [not, isnt]
- {says: "<toned>[再|更](浓|重|深)<degree>", means: <toned>加<degree>, never: [state, too, not, closing]}
- {says: "^ <toned>[再|更](淡|浅)<degree>", means: <toned>减<degree>, never: [state, too, not, closing]}
- says: ^ [原来的|原有的]<toned>[要|得|先](留着|保留|别动|不要动|不变) $, ^ 保留[原来的|原有的]<toned> $
  means: 色温不变
- {says: "^ (keep|preserve|retain) the (warm|cool) (tone|color|light|cast) $", means: keep the white balance}
- {says: "<color>调 $", means: <color>色调, only_with: [recolor], never: [goods, thing]}
- {says: "<toned>[要|都]统一[一下|下] $, 统一(成|为|的)<toned> $", means: 色调统一，<toned>}
- {says: "balance the white $", means: fix the white balance}

# An order that would be passed over beside another.
- {says: "^ levels $", means: auto levels}
- {says: "^ level $", means: straighten}
- says: 修复[一下|下](完|好)[之后|以后|后][再|就], 修复[一下|下](再|加), 修复(一下|下) ; 再
  means: 修复，
  only_with: [super_resolution, crop_resize, output]
  unless: [image_restore, brightness_contrast, color_temperature]
- {says: "修复[一下|下]放大", means: 修复，放大, unless: [image_restore]}
# The age of a photo that is to be restored is no look.
- {says: "(民国|上世纪|老式)[时期|时候][的](老照片|旧照片|照片|相片)", means: 老照片, needs: [fix], never: [styling]}
- says: ^ [把](褪色|退色|掉色)[了]的[照片|图|图片][都|给|给我|帮我](恢复|还原|复原|救)[一下|下|回来] $
  means: 修复褪色

# A word that describes a colour, or only places the photos, is no edit.
- {says: "(icy|ice|frosty) <color> (background|backdrop)", means: pale <color> background}
- {says: "(on|onto|against) (icy|ice|frosty) <color> $", means: on pale <color>}
- says: (sunny|cozy|fresh|moody|dreamy|vibrant|rosy|wintry|summery|steely|retro|vintage) <color> (background|backdrop)
  means: <color> background
  never: [remove, state]
- {says: "^ pop (it|them|these|each one) (on|onto|against)", means: put them on}
- {says: "^ pop the <goods> (on|onto|against)", means: put the <goods> on}
- {says: "(airy|fresh) [and] pastel, pastel [and] airy", means: pastel, only_with: [filter_apply name=pastel]}
- {says: "<quote> (to|on) the front (<photo>|view)", means: <quote> to the frontal photo, despite: [photo]}
# A file that is put on something is laid over it.
- says: <image_file> (on|in|at|to) the (center|middle) of (the|each|my|our) (<goods>|<thing>) $
  means: <image_file> in the center
  only_with: [smart_crop]
  despite: [goods, thing]
- {says: "(put|place) <image_file> (on|onto) (every|each|all|all the) frame", means: put <image_file> on every photo}
- {says: "(put|place) <image_file> (on|onto) (the|each|every|my|our) <goods>", means: add <image_file> on the <goods>}

# Stops and shades of an edit that is not the light.
- {says: "加[上][个|一个|点|一点|一层](浅|淡|轻)[色][的]阴影", means: 加一点阴影}
- {says: "降噪[再](加|提|提高|增加|加强|高)一档", means: 加强降噪}
- {says: "磨皮[再](加|提|提高|增加|加强|高)一档", means: 加强磨皮}
- {says: "(虚化|模糊)[再](加|提|提高|增加|加强|高)一档", means: 加强虚化}
- {says: "暗角[再](加|提|提高|增加|加强|高)一档", means: 加强暗角}
- says: >-
    [把][四角|四周|四个角|边上|边缘][的]暗角[都|给我](提亮|调亮|补亮)[一下|一点|点|些], 提亮[一下][四角|四周][的]暗角
  means: 去掉暗角

# Words that would name the wrong part, shape or step.
- {says: "(on|onto|against) a <color> ground $", means: on a <color> background}
- {says: "crop round (the|my|our|his|her) (<thing>|<goods>)", means: crop around the <thing><goods>, never: [corner]}
- {says: "(boost|enhance|strengthen|bring out) the pastel (color|tone|shade)", means: boost the colors}
- says: (shrink|reduce) the file $, make (small|smaller) the file $
  means: compress it
  only_with: [crop_resize scale]
- {says: "(make|get) the bg softer", means: make the background softer}

# No tool makes a view from every side.
- {says: "[能|可以]360度(转|旋转|转动|看|查看)的(展示图|效果图|图|动图|视频)", means: 换个角度, despite: [degrees]}

# Skin is smoothed, whoever it belongs to, and is neither blurred nor painted out.
- says: soften [up] … (skin|complexion) [on …|of …] $
  means: smooth the skin
  only_with: [blur region=face]
  never: [and, except, only, degree, place]
  despite: [thing, person, region]
  any_topic: true
- {says: "soften [up] … (skin|complexion) <degree>", means: smooth the skin <degree>, only_with: [blur region=face], never: [and, except, only], despite: [thing, person]}
- {says: "<degree> soften [up] … (skin|complexion)", means: <degree> smooth the skin, only_with: [blur region=face], never: [and, except, only], despite: [thing, person]}
- {says: "soften [up] … face $", means: smooth the skin, only_with: [blur region=face], never: [and, except, only], despite: [thing, person]}
- {says: "soften the background and … skin $", means: "soften the background, smooth the skin", despite: [thing, person]}
- {says: "(皮肤|肌肤|脸|脸部|面部|脸蛋)[上][都|给我|帮我](修|弄|p|处理|清理)[得]干净[一点|点|些]", means: 磨皮, unless: [skin_smooth]}
- {says: "and (smooth|soften) [out] (my|her|his|their|the) (forehead|cheek|neck|chin|nose) $", means: ", smooth the skin"}

# With nothing else to go on, or beside an old photo, 修复一下 is to restore.
- {says: "[这张|这些]黑白照[片][帮我|给我]修复(一下|下)", means: 修复}
- {says: "(老照片|旧照片|老相片)… ; [帮我|给我|好好]修复(一下|下) $", means: 照片…，修复, unless: [image_restore]}
- {says: "(<photo>|^)[帮我|给我|好好]修复(一下|下) $", means: <photo>修复, only_with: [auto_enhance]}

# A word before a look says what kind it is, and is no edit of its own.
- {says: "(in|to|into|as) [a] (soft|neutral) <two_colors>", means: to <two_colors>}
- {says: "neutral <two_colors>", means: <two_colors>}
- {says: "(in|to|into) [a] soft (sepia)", means: to sepia}
- says: "[and|but] (keep|leave|keeping|leaving) (it|them|these|the <photo>) [in|as] (<two_colors>|b & w|monochrome|sepia) $"
  means: ", no other changes"
  only_with: [image_restore]
  despite: [photo, two_colors]
  any_topic: true
- {says: "^ [把][这张|这些|这几张|这批|那张|我的]黑白照", means: 这些照片, needs: [fix|add|up|down|degree], never: [make, to, change, styling]}
- {says: "^ [把](这张|这些|这几张|这批|那张|我的)黑白照[片]", means: 这些照片, never: [styling]}
- {says: "^ 黑白照锐化", means: 锐化}
- {says: "(改|换|染|变|做)(成|为)奶白", means: 改成奶白色, never: [styling, tone], needs: [goods|thing|region]}

# One person or pet that is cut from the background is the one that stays.
- says: >-
    cut [out] [the|my|our|this] (grandma|grandpa|granny|grandad|nan|nana|mum|mom|dad|mother|father|grandmother|grandfather|
    toddler|son|daughter|wife|husband|sister|brother|bride|groom|me|us) (from|out of|out from) [the|its|their]
    (background|backdrop) $
  means: remove the background
  despite: [person]
# What a cut-out is for is not the thing to cut out.
- says: "[;] for [a|an|my|some|the] (sticker|decal|magnet|keyring|keychain|badge|pin|card|collage|poster|mug|t shirt|tote) $"
  only_with: [remove_background target]
# What is cropped off is not painted out, and no step knows how far to crop.
- says: >-
    (crop|trim|cut|chop|lop|slice) off (the|that|this|my) … (on|at|in|along|to|from) the [far|very] (<place>|<corner>) [<corner>] $
  means: crop past a thing
  needs: [thing|goods]
  never: [percent, pixels, fraction]
  unless: [crop_resize trim, crop_resize box, crop_resize cut]
  despite: [place, corner, recipe_cue]
  any_topic: true
- says: ^ (crop|trim|chop) (the|that|this) … (off|away) $
  means: crop past a thing
  only_with: [object_remove]
  any_topic: true

# A cast, a glare or a quantity that is to go up or down.
- says: (take|get) the orange out [of (it|them|these|this|the <photo>)] ; (its|it is|thats|the one) (on|in|by|near|next to|beside) the
  means: remove the orange fruit on the
  never: [sky, person]
  despite: [photo]
- {says: "(take|knock|pull|get) the orange out [of (it|them|these)] $", means: less orange}
- says: >-
    (cut|knock|bring|take|turn|tone|dial|calm) the (glare|flare|lens flare) (down|back) [<degree>] $,
    (cut|knock|bring|take|turn|dial|calm) (down|back) [on] the (glare|flare|lens flare) [<degree>] $
  means: remove the glare
  despite: [degree]
- {says: "(turn|tone|dial|bring|knock|take|pull) the (cool|cold) (down|back)", means: make it warmer}
- {says: "(bring|turn|put|push|pull) the (color|saturation) back up", means: increase the saturation}
- {says: "(bring|turn|put|push|pull) the contrast back up", means: increase the contrast}
- {says: "(bring|turn|put|push|pull) the (brightness|exposure) back up", means: increase the brightness}
- {says: "(降|压|减|收)回去", means: 降低}
- {says: "(提|加|升)回去", means: 提高}
- {says: "阴影[再|稍微|都|给我](提一提|拉一拉|抬一抬|提提|往上提|往上拉|往上抬|提上来|拉上来), (提一提|拉一拉|抬一抬|提提)阴影", means: 暗部提亮, never: [add, goods]}
- {says: "色温[再|往下](降|降低|减|调低|低)<number>", means: 冷一点, needs: [pixels], despite: [number, pixels]}
- {says: "色温[再|往上](加|升|升高|提高|调高|高)<number>", means: 暖一点, needs: [pixels], despite: [number, pixels]}
- {says: "嫌(颜色|色彩|色调)太", means: 颜色太}
- {says: "加[点|些](饱和度|饱和)太", means: 加饱和，太}

# A place is cleared of things, and is neither sharpened nor painted out itself.
- {says: "^ clear [up|away] (the|this|that|all the) … (off|from) the", means: remove the … on the, only_with: [sharpen region]}
- {says: "clear (the|this|that|all the) (clutter|mess|junk) $", means: remove the clutter}
- says: >-
    (clear|clear up|clear off|clean up|clean off|tidy|tidy up) (the|my|our|this|that) [<adjective>|<thing>|<unknown>] (water|sky|
    table|worktop|counter|countertop|desk|shelf|shelves|floor|carpet|wall|room|kitchen|bedroom|bathroom|garden|yard|lawn|grass|
    beach|street|road|pool|pond|window|mirror|bed) $
  means: tidy a place
  despite: [thing]
- says: "[把](桌面|桌子|台面|地面|地板|墙面|墙|房间|厨房|水面|天空|草地|沙滩|镜子|玻璃)[上][都|给我|帮我](清理|收拾|弄|修|擦|处理|p)干净"
  means: 整理某处
  only_with: [object_remove]
# What a file is called, or holds besides its pixels, is not in the picture.
- says: >-
    (clear|remove|delete|wipe|blank|empty|strip) [out] the (owner|author|artist|creator|comment|description|keyword|software|
    copyright|rating|subject) (field|tag) $
  means: empty one field
  only_with: [object_remove, sharpen region]
- says: >-
    (<remove>|drop|take|cut) … (from|out of|off|in) [all] [the|their|each|every] (file name|filename) $,
    (<remove>|drop|take) … (from|out of) (the|their) names $
  means: respell the names
  only_with: [object_remove]
  despite: [remove, quote, file_name, thing, renaming]
  any_topic: true
- says: "[把]文件名[里|中|里面|上|后面|前面]的…<remove>, <remove>文件名[里|中|里面|上|后面|前面]的… $"
  means: 改写文件名
  only_with: [object_remove]
  despite: [remove, quote, file_name, thing]
  any_topic: true
- {says: "baseline <format>", means: "save as <format>", only_with: [smart_crop baseline]}
- says: make (the|this|these) file [size] [<degree>] lighter, make [a] lighter file
  means: compress it
  despite: [degree]
- {says: "(改|弄|压|缩)小[一点|点|些](到|至)<bytes>", means: 压缩到<bytes>}

# A word that is also a colour, an edit or a verb, where it names what the photos show.
- {says: "^ (level|straighten) the <color> (field|meadow|beach|sea|hills|desert|dunes) $", means: level the horizon, despite: [color]}
- {says: "(make|turn|dye|recolor|change) (the|these|my|our) scrubs", means: make the clothes}
- {says: "^ (羊|牛|猪|鸡|鸭|鱼|虾|蟹|烤|腊|卤)肉(图|图片|照片)", means: 图片}
- {says: "^ 抹茶[粉|蛋糕|拿铁](图|图片|照片)", means: 图片}
- {says: "后排的<thing>", means: 后面的<thing>}
- {says: "^ [这张|这些](照片|图片|图)[都]是倒(的|着的) $, ^ (这张|这些)[都]是倒(的|着的) $", means: 旋转180度}
- {says: "^ [这张|这些](照片|图片|图)[都]是反的 $", means: 倒反待定, unless: [rotate_flip]}
- {says: "^ [把]<goods>(截图|照片|图片|图)[都|全部]放大[一下|下] $", means: 图片放大, only_with: [smart_crop], never: [only], despite: [goods]}
- {says: "(小|大)<goods>(改|换|变|染)(成|为)<color>", means: <goods>改成<color>, only_with: [smart_crop]}
- {says: "^ c 4 d[做|出|渲|渲染|导出]的", means: 这些}
- {says: "(我|我们|孩子|女儿|儿子|学生)[自己]画的<thing>", means: 照片, needs: [add|remove|up|down|degree|sizing], despite: [thing]}
- says: ^ [这张|这些|这批|这几张|我的](线稿|插画|素描|漫画|水彩画|油画|连环画)[的](封面|扫描件|原稿|作品)
  means: 图片
  never: [styling]
- {says: "^ [这张|这些|我的](线稿|插画|素描|漫画|水彩画|油画)[的]对比度", means: 对比度}
- {says: "^ [把][这张|这些|我的]线稿加深", means: 对比度提高}
- {says: "^ [这张|这些|我的](线稿|插画|素描|漫画|水彩画|油画)[的]主色", means: 主色}
- {says: "^ [把](这张|这些|这批|这几张|我的)(线稿|插画|素描|漫画|水彩画|油画)", means: 图片, only_with: [style_transfer], never: [styling]}

# To pop something on is to put it there.
- {says: "^ pop (our|my|the|a) logo (on|onto|in|into)", means: add the logo on}
- {says: "^ pop (me|us|him|her) (on|onto|against)", means: put them on}

# A place, a hedge or a kind of print adds no step and names no part.
- {says: "(speckle|noise|grain) in the (dark|darker|shadow) (area|part|bit)", means: noise, only_with: [denoise], needs: [fix|remove|down]}
- {says: "(on|in|of) (this|my|the) [old] print $", means: "on this photo", only_with: [saturation region, brightness_contrast region, sharpen region, color_temperature region], needs: [demonstrative|possessive]}
- {says: "(噪点|杂色)(估计|恐怕|可能|大概)[也|还](得|要)去[掉|一下] $", means: 噪点去掉, only_with: [object_remove], never: [hue]}
- {says: "[<format>的]色块噪点", means: 噪点, despite: [format, subset]}
- {says: "(弄|改|调)大(点|一点|些)[再](清楚|清晰)", means: 放大，清晰}
- {says: "(brighter|bolder) in color", means: more vivid}
- {says: "(scanned|came out|printed) … with a <hue> (tinge|tint|cast) $", means: "are …, it looks too <hue>"}
- {says: "square (it|them|these) up ; (level|straight|straighten) i mean", means: straighten them}
- {says: "^ …上的斑点", means: …上的污渍, only_with: [skin_smooth], never: [person, sitter, region]}
- {says: "(红|绿|紫|蓝|黄|橙)色加浓[点|一点|些]", means: 单个颜色, only_with: [color_temperature]}

# Between a thing and its place, "round" is "around".
- says: ^ … round (<determiner>|<pronoun>)
  means: … around <determiner><pronoun>
  only_with: [border shape=circle]
  needs: [add|remove|make]
  never: [corner, and]
- {says: "(glow|halo|fringe|haze) round the", means: glow around the, only_with: [border shape=circle]}
# A vignette belongs to the frame, whatever it shows.
- says: >-
    give (the|my|our|these) (<goods>|<thing>) a [<degree>] vignette, (add|put) a [<degree>] vignette (to|on|around) (the|my|our|these)
    (<goods>|<thing>) $
  means: add a <degree> vignette
  never: [only, except, region, sky]
  despite: [goods, thing]
# A border has one plain colour, and its description is no edit of the photo.
- says: >-
    (a|an) [thin|thick] <color> (and|&) <color> (border|frame), (a|an) [thin|thick] black (and|&) white (border|frame) $,
    (warm|cool|film|vintage|retro|antique) (border|frame) $
  means: a patterned border
  never: [remove, state]
  despite: [color]
- {says: "(暖色|冷色|暖色调|冷色调|暖色系|冷色系|胶片|复古|怀旧|日系|卡通)[的](边框|相框|画框)", means: 花式边框, never: [remove]}
- {says: "^ frame (the|my|our|these) […] (photo|picture|image) in <color> $", means: add a <color> border, despite: [photo, thing]}
- {says: "^ [把]<color>框(改|换|变)(成|为)<color>", means: 把<color>方块改成<color>, only_with: [recolor]}
# Some sides cannot be padded by a length.
- says: >-
    (上下|左右|两边|两侧|上面|下面|顶部|底部)[各|都](补|加|扩|扩展)<pixels> $,
    (add|pad) <pixels> [to|at|on] [the] (top and bottom|left and right) $
  means: pad some sides
  despite: [pixels]
  only_with: [crop_resize long_edge]
- {says: "四周[各|都](补|扩|扩展)<pixels> $", means: 四周留<pixels>边距}

# A file after 照着 is the example to follow.
- {says: "(照着|仿照)<image_file>[来]调[个|一下|下|调](色|颜色|色调)", means: 色调参考 <image_file>}

# A blur that is ordered is no fault to cure.
- {says: "(压|打|搞|整|做)虚", means: 虚化, never: [closing]}
- {says: "(<region>|<thing>)[部分|区域][给|给我|帮我|稍微](虚|糊|模糊)(一下|下)", means: <region><thing>模糊处理, only_with: [sharpen deblur]}
- {says: "^ 背景(部分|区域)模糊 $", means: 背景虚化}
- {says: "^ (<region>|<thing>)(部分|区域)模糊 $, ^ 整张模糊 $", means: <region><thing>虚实待定, only_with: [sharpen deblur]}
- {says: "把(<region>|<thing>)[给](糊|虚)了", means: 把<region><thing>模糊处理, only_with: [sharpen deblur]}
- {says: "把…的<thing>[给](糊|虚)了", means: 把…的<thing>模糊处理, only_with: [sharpen deblur]}
# What is quoted after "remove" or before "hide" is in the picture already.
- {says: "<quote>[这|那](两|三|四|五|六|几)个字(遮掉|遮住|盖住|挡住|盖掉|糊掉|遮一下|遮起来)", means: <quote>打码}
- {says: "(去|去掉|去除|删掉|擦掉)(水印|文字|字)<quote> $", means: 去掉<quote>水印}
- {says: "<private>[和|跟|、]头像, 头像[和|跟|、]<private>", means: <private>遮住用户图标, only_with: [redact]}
# A picture in the picture is not the photo, and its place is not the part to change.
- says: (the|those|my|our) [<occasion>] (photo|picture|portrait|frame) on the <thing>
  means: the paintings on the <thing>
  only_with: [blur region, redact]
  despite: [occasion]
- {says: "(the|those) (photo|picture) on the wall", means: the paintings on the wall, only_with: [brightness_contrast region, sharpen region]}
- {says: "blur (the|that|this) <occasion> in the background", means: redact the <occasion> in the background, never: [thing, scene]}
- {says: "blur the (photos|pictures|portraits|frames) in the background", means: blur the paintings in the background}
- {says: "blur the (screenshot|photo|picture|image) on the (monitor|screen|laptop|tv)", means: blur the screen}
- {says: "blur (my|our|his|her|their) <unknown> on the", means: redact the <unknown> on the, never: [occasion]}
- says: ^ (i|you|people) can [still] (read|see) (the|my|our) <private> [on …|in …] ; [so] blur (it|that|them) [out] $
  means: blur the <private>
  despite: [thing]

# A wish that is put as a condition picks no photos.
- says: >-
    [itd|it would|it will|would|thatd|that would] be (nice|great|good|lovely|ideal|better|best|perfect|helpful|handy) if (they|it|these|the
    files|the photos) (were|was|could be|can be|came out|ended up)
  means: make them
# Whoever asks for a file to be put on the photos does not pick that file.
- says: >-
    ^ (the|my|our) (<occasion>|<person>|<unknown>) (wants|asked for|asks for|has asked for|needs|would like|requested)
    <image_file> (on|in|at)
  means: add <image_file> on
  despite: [occasion, person, thing]
# An age is no amount.
- {says: "; (theyre|they are|these are|some are|hes a|shes a) [all] minor $", despite: [degree], only_with: [blur region=face, redact]}
- says: "; (shes|hes|she is|he is|im|i am|she was|he was|theyre|they are) [only|about|nearly|over|almost] <number> [years old] $"
  despite: [number]
  never: [pixels]
# Where a photo that is spared can be found picks no others.
- says: <image_file> ; (thats|that is|its|it is|which is) the one (with|of|where) … $
  means: <image_file>
  any_topic: true
  despite: [subset, thing, person, goods]

# A verb of direction takes the first character of a look's name, and a fault that is taken out is cured.
- {says: "压低饱和[度]", means: 降低饱和度, only_with: [saturation], never: [styling, to, of]}
- says: >-
    (take|get|pull|knock) [all] [the|that|this] [motion|camera] (blur|blurriness) out [of (it|this|that|these|them)] $,
    (take|get|pull|knock) [all] [the|that|this] [motion|camera] (blur|blurriness) out of (the|this|these|my) <photo> $,
    take out the (blur|blurriness) $
  means: fix the blur
  only_with: [blur]
  despite: [photo]
- says: >-
    (blur|soften|defocus) [out] [everything|anything|all|the stuff|the area|the rest] [thats|that is] (behind|around) (me|us|him|her|them|it) $,
    (blur|soften|defocus) [out] (everything|anything|the stuff|the area) [thats|that is] behind (the|my|our) … $
  means: blur the background
  only_with: [blur]
  never: [and, degree, except, only, private, percent]
  despite: [thing, goods, person, subset]
  any_topic: true
- says: (blur|soften|defocus) [out] (everything|anything) [thats|that is] behind (me|us|him|her|them|it) <degree>
  means: blur the background <degree>
- {says: "(加|加上|加个|加点|来点)暗角[的]氛围[感]", means: 加暗角, only_with: [filter_apply name=moody]}
- {says: "^ 暗角[的]氛围[感] $", means: 加暗角, only_with: [filter_apply name=moody]}

# A complaint with its cure in the same breath.
- {says: "(颜色|色彩)[有点|有些]太(冲|跳|艳|浓|重)[了][再|给我|帮我](收|压|降|减)<degree>", means: 饱和度降<degree>}
- {says: "(颜色|色彩)[有点|有些]太(冲|跳|艳|浓|重)[了][再|给我|帮我](收一收|收收|收一下|压一压|压一下|降一降|降一下)", means: 降低饱和度}
- {says: "太…了(收|校|降)(一点|点|些|一下|下|一收|一校|一降) ;", means: "太…了，", never: [and, bytes]}
- says: ^ [<goods>|<photo>][的](颜色|色彩)[有点|有些](偏了|跑了|不准|不正)[;][给我|帮我](校|校正|校准|纠正)(一下|下|回来|一校) $
  means: 校正白平衡
  despite: [goods, photo]
# A room is the whole picture, and a step that only removes or reframes does not answer a complaint about its light.
- says: >-
    ^ [the|my|our|this] (room|interior|kitchen|bedroom|living room|lounge|bathroom|hall|hallway|garage|office|venue)
    (is|looks|came out|seems),
    ^ [the|my|our|this] (room|interior|kitchen|bedroom|living room|lounge|bathroom|hall|hallway|garage|office) too
  means: it looks too
  only_with: [object_remove, redact, rotate_flip]
  unless: [brightness_contrast, color_temperature, auto_enhance]
  needs: [shade|hue]
  never: [too, degree, not, isnt, thing]
- says: >-
    ^ [the|my|our|this] (room|interior|kitchen|bedroom|living room|lounge|bathroom|hall|hallway|garage|office)
    [is|looks|came out|seems] [<degree>] too contrasty $
  means: it is <degree> too contrasty
  unless: [brightness_contrast]
- says: >-
    ^ [the|my|our|this] (room|interior|kitchen|bedroom|living room|lounge|bathroom|hall|hallway|garage|office)
    [is|looks|came out|seems] (too|<degree>|<degree> too) (dark|dim|gloomy) $
  means: it is <degree> too dark
  only_with: [object_remove, redact, rotate_flip]
  unless: [brightness_contrast, auto_enhance]
# In a list of faults, a bare quality is one more.
- says: ^ dark $
  means: too dark
  only_with: &faults [denoise, rotate_flip straighten, sharpen deblur]
  unless: [filter_apply]
  beside_complaint: true
  never: [requesting]
- {says: "^ blurry ; dark $, ^ dark ; blurry $", means: "too dark, too blurry", unless: [filter_apply], never: [requesting]}
- {says: "^ flat $", means: too flat, only_with: *faults, unless: [filter_apply], beside_complaint: true, never: [requesting]}
- {says: "^ dull $", means: too dull, only_with: *faults, unless: [filter_apply], beside_complaint: true, never: [requesting]}
- {says: "^ <hue> $", means: too <hue>, only_with: *faults, unless: [filter_apply, recolor, replace_background, border, text_add], beside_complaint: true, never: [requesting]}
# Where a thing is says which one goes.
- says: ^ <remove> the … ; (its|it is|hes|he is|shes|she is|theyre|they are) (on|at) the [far] (<thing>|<goods>|<place>|<corner>) $
  means: <remove> the … on the <thing><goods><place><corner>
  only_with: [object_remove]
  never: [and]
- says: ^ <remove> the … ; (its|it is|hes|he is|shes|she is|theyre|they are) (by|near|beside|next to) the (<thing>|<goods>) $
  means: <remove> the … near the <thing><goods>
  only_with: [object_remove]
  never: [and]
# A copy that stays as it is counts as an output.
- {says: "^ 一(版|份|套)(原图|原片|原色|彩色) ; 一(版|份|套)… $", means: …和原图各一份}
- {says: "^ 一(版|份|套)… ; 一(版|份|套)(原图|原片|原色|彩色) $", means: …和原图各一份}
- {says: "^ 一(版|份|套)… ; 一(版|份|套)… $", means: …和…各一份, only_with: [filter_apply]}
# What is wrong with a thing is no part of its name.
- {says: "^ (the|that|this) … (is|looks) [so|really|very] (ugly|distracting|annoying|in the way) and (needs|has) to go $", means: remove the …}

# What is written on the photo is no name for its file.
- {says: "(用|把|拿)文件名(当|做|作为|当作|加成|做成)(水印|标题|字幕|说明文字)", means: 印上文件名}
- says: >-
    number (them|these|each one|each <photo>|the <photo>) (on|in) (the|each) (image|photo|picture|pic) [itself] $,
    number (them|these|each one|each <photo>|the <photo>) in the [<place>] <corner> $
  means: draw a counter
  despite: [photo, place, corner]
- {says: "number them [from] 01 (to|through) <number> $", means: "number them 01, 02, 03", despite: [number]}
# Nor is a field of the file in the picture.
- says: >-
    <remove>(作者|创作者|拍摄者|所有者|关键词|软件)(信息|字段) $, <remove>版权字段 $,
    ^ [把](作者|创作者|拍摄者|所有者|关键词|软件)(信息|字段)[都]<remove> $
  means: empty one field
  only_with: [object_remove]
  despite: [remove]
- says: <remove> [the|my] (author|creator|owner) (info|information|data|details) $
  means: empty one field
  only_with: [object_remove]
  despite: [remove]
- says: >-
    ^ [给|在][照片|图片|文件|exif|元数据][里|中](写入|嵌入|写进|填入)(版权|作者)[信息|字段|声明][:][<quote>] $,
    ^ (embed|write) [the|my|a] (copyright|author) [info|information|notice|field] [<quote>] (in|into|to) the (metadata|exif|file) $
  means: write a field
  despite: [quote]
# A document that is to be hidden is no purpose, and a kind of scan is no thing.
- {says: "(blur|hide|redact|censor|cover) [out] (the|my|his|her|our|that) (passport|visa) $", means: redact the identity document}
- {says: "(pixelate|pixellate) (the|my|his|her|our|that) (passport|visa) $", means: pixelate the identity document}
- {says: "(blur|hide|redact|censor|cover) [out] (the|my|his|her|our|that) passport (on|in) the", means: redact the identity document on the}
- says: (clean|tidy) up (the|these|my|our|this) [old] (<unknown>|<occasion>|<pixels>) [<unknown>|<occasion>] scan $
  means: clean up the scans
  unless: [object_remove]
  never: [scene]
  despite: [occasion, pixels, subset]

# 修 and 斑点 by themselves do not say what kind of repair is meant.
- {says: "(老照片|旧照片|老相片)[先]修(完|好)[了][再|后|之后|以后]放大", means: 修复，放大}
- says: ^ [先]修(完|好)[了][再|后|之后|以后]放大
  means: 哪种修图，放大
  unless: [image_restore, auto_enhance, face_enhance, skin_smooth, object_remove, brightness_contrast, color_temperature, saturation, denoise, sharpen, filter_apply, remove_background, replace_background, rotate_flip]
- {says: "磨皮 ; [再|顺便](修|修一|去|去一)下斑点 $", means: 磨皮}
- says: ^ [再|顺便](修|修一|清|清一|处理|处理一)下斑点 $, ^ [再|顺便][把]斑点(修|清|处理)(一下|下|掉) $
  means: 哪种斑点
  only_with: [skin_smooth]
  unless: [face_enhance, image_restore]
# How long the photos will be on a site, and the size of the screen that they were taken from, ask for nothing.
- says: >-
    ; [毕竟|因为|反正][要|得|还要|会](在官网|在网站|在主页)[上](挂|放|用)(一年|两年|几年|好几年|一整年|半年|很久|好久)[的|呢] $,
    ; [毕竟|因为|反正][要|得|还要|会](挂|放)在(官网|网站|主页)[上](一年|两年|几年|好几年|一整年|半年|很久|好久)[的|呢] $
  despite: [wish, recipe_cue]
- {says: "^ …截的 ; [都是|是]<width_height>[的] ;", means: "…截的，", despite: [width_height]}
