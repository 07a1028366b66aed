# Words that tell how the photos came about or what they are for, tried when a clause is not understood and another
# is. They are left out, and the plan notes them. docs/phrases.md has the notation, and what a gap may not hold.

# Opinions that add nothing to the words beside them.
- says: >-
    (nasty|horrible|awful|ugly|weird|gross|strange|horrid|dreadful|annoying|unpleasant|sickly|stupid|damn|bloody|
    obvious|noticeable|conventional|classic|proper|regular|lovely|beautiful|decent|typical),
    (actually|apparently|unfortunately|sadly|currently|mostly|mainly|usually|always|probably|clearly|directly|
    accidentally|somehow), by (mistake|accident), in most of (these|them), in real life, in person,
    ^ (help|paid|request|specific|random|free|urgent|serious) $, ^ help ;
- says: ^ (paid|request|specific|random|free|serious)
  needs: [remove|fix|make]
- says: >-
    you (guys|all|people|folks) are … $,
    ^ (traveling|travelling|going|being|having|getting|unable to|hard to|impossible to) … $,
    ^ its (hard|difficult|tough|tricky|been) […] $, ^ (shes|hes|theyre|im) the (one|ones|guy|girl|man|woman|lady) … $
  despite: [subset, person, thing, color]
  never: [only, keep]

# What follows a request in the same clause.
- says: >-
    as (theyre|its|im) … $, (before|when|once|after|as) (i|we|it|this|they|these|those) … $,
    (compared to|compared with|next to|unlike) … $, (like|as if|as though) (it|they) (was|were) (shot|taken) … $,
    (from|under|because of|due to|thanks to|caused by) (the|my|our|a) […] (light|lighting|lamp|bulb|flash|window|sun|
    led|uplighting|camera|phone|lens|scanner) $,
    [that|which] (i|we) (took|shot|got|made|scanned|found|received|downloaded|snapped|bought) […] $,
    [that|which] (i|we) can (use|post|print|send|share|upload|drop|put|show|hang) […] $,
    (to|so i can|so we can) (use|post|print|send|share|upload|hang|show|sell|list|give) … $,
    (for|in|on) (my|our|the|a|an) […] (newsletter|website|site|shop|store|listing|blog|page|app|portfolio|album|catalog|
    presentation|deck|profile|wall|report|brochure|ad|campaign|launch|client|customer|checkout) $,
    in (chrome|safari|firefox|the browser),
    as a (gift|present|surprise|keepsake|memorial|tattoo|wallpaper|profile picture) [for …] $
  despite: [recipe_cue, person]
- says: >-
    (before|when|once) (it|this|they|these|those) (go|goes|get|gets|are|is) (in|into|on|to|up|out|live|published|posted|
    printed|shared) […] $
  despite: [subset, recipe_cue]
- says: >-
    (for|at|during|across|throughout|ahead of|in time for) [the|a|an|my|our|this|that|each|every] … $
  never: [only, except, thing, goods, region, place, condition, subset_head, embedded]
  despite: [recipe_cue]
- says: ^ […](像|跟|和)…(那种|那样|一样|似的)[的][感觉|效果] $
  only_with: [border]
  despite: [thing]
- says: ^ [看着|看起来|感觉|觉得][有点|很|特别|不太](不舒服|难受|别扭|不自然|怪怪的|不好看|不顺眼) $
- says: >-
    ^ (买家|客户|顾客|客人|用户|别人|大家)[都|根本](看不清|看不到|看不见|看不出)[…] $,
    ^ 我[们][家](做|卖|开|拍|搞)…的 $,
    ^ (要|准备|打算|想)(做|印|打|出|洗)[个|一个|成][大幅|大|大型](喷绘|海报|展板|易拉宝|灯箱|广告牌|横幅|相册|挂画|
    画册) $,
    ^ (my|the|this) (lens|camera|phone|flash|sensor|scanner|lightbox) (vignettes|struggles|underexposes|overexposes|
    distorts|sucks|is rubbish|is old|is cheap) […] $, ^ (we|i) need (them|it|these) for … $
  any_topic: true
- says: >-
    ^ (theres|there is|you can see) [a bit of|some of|part of] … (showing|visible|poking in|creeping in|at the edge|at
    the sides) $
  only_with: [crop_resize box, crop_resize trim]
  any_topic: true
- says: >-
    ^ (they|these|theyre|those) [are] (<times>|retina) (assets|images|exports|files) $,
    ^ [the] … (is|are) <pixels> [wide|tall|high|across] [which is …] $,
    ^ …[有|是|都是]<pixels>[宽|高](太夸张|太大|也太大|有点大|没必要)[了] $
  only_with: [crop_resize]
  despite: [times, pixels, subset, recipe_cue]
  never: [wish, condition, only]
- says: >-
    ^ [the|these|my|our] <format> […] (are|is) (massive|huge|enormous|heavy|gigantic|too big|way too big|too heavy) $
  despite: [format, subset]

# Why: what should then be possible.
- says: >-
    (so|so that) […] (is|are|stays|stay|will be|becomes|remains) [more|still|easily] (readable|legible|easier to read|
    easy to read) […] $
  despite: [color, caption, keep, thing]
- says: >-
    (so|so that|because|since|cause|coz|cos|bc|or|or else|otherwise) (i|we|it|they|the|my|our|people|customers|buyers|
    nobody|no one) … $
  never: [region, make]
  despite: [recipe_cue, format]
- says: >-
    ^ (probably|must be|must have been|might be|could be|i think its|i guess its|likely|presumably|no doubt|blame) … $,
    ^ (可能|估计|应该|大概|多半|好像)是… $, ^ …(的问题|的原因|的缘故|导致的|造成的|闹的|弄的|的锅) $
  any_topic: true
  despite: [wish, thing]
  never: [color, make]
- says: >-
    ^ [my|the|our] (client|customer|boss|wife|husband|partner|bride|couple|editor) (hates|hate|doesnt like|dislikes|
    dont like|isnt keen on|complained about) … $,
    ^ (客户|客人|甲方|老板|新娘|我)(不喜欢|讨厌|不满意|看不上|接受不了)… $, ^ …(不一致|不统一|不一样|参差不齐) $,
    ^ 太(抢眼|刺眼|显眼|夸张|难看|突兀)了 $
  beside_wish: true
- says: >-
    ^ … (doesnt|dont|wont|cant|cannot|does not|do not|will not) (support|accept|take|open|read|show|display|allow|like|
    handle) <format> [yet|files] $, ^ …(不支持|不收|不认|打不开|不兼容|识别不了|不接受|不让传)<format>[格式] $
  only_with: [output format]
  despite: [format]
- says: ^ […](是|都是)<times>[的|图] $
  only_with: [crop_resize]
  despite: [times, pixels, recipe_cue]
  any_topic: true
- says: >-
    ^ (lighthouse|pagespeed|google|the audit|the linter) (flags|says|reports|thinks|complains|marks) … $,
    (不然|否则|要不)(不能|没法|无法|不给)… $,
    (so|so that) (they|it|these) (dont|doesnt|wont|do not|does not) (bleed|blend|disappear|merge|vanish|get lost|clash|
    fade) […] $, (不然|否则|要不然|免得|省得)[和|跟|与]…(分不开|融在一起|混在一起|分不清|看不出来)[了] $
  any_topic: true
- {says: "^ …(刚好|正好|还行|还可以|没问题|挺好) $", beside_wish: true, never: [make], despite: [keep]}
- says: >-
    ^ 选片用, ^ (夕阳|日落|逆光)剪影 $, (更|才)有(感觉|氛围|意境|味道) $,
    ^ (老照片|旧照片|底片)[的](扫描件|扫描图|翻拍) $, ^ 给(客户|客人|甲方)[发|看](预览|小样|样片) $
- says: >-
    ^ (you|i|we|people|customers|buyers) (cant|cannot|can barely|can hardly|can not|dont|couldnt) (see|make out|read|
    tell) […] $, ^ (its|it is) (hard|difficult|impossible) to (see|make out|read|tell) […] $,
    ^ […][都|根本|完全|几乎](看不见|看不清|看不清楚|看不出来|看不到)[了] $
  only_with: [brightness_contrast, sharpen, auto_enhance, super_resolution]
  any_topic: true
- says: >-
    ^ (they|these|it|the originals|mine|ours) (are|is) (only|just) (<pixels>|<width_height>) [wide|tall|across] $,
    ^ (theyre|its) (only|just) (<pixels>|<width_height>) [wide|tall|across] $,
    ^ [图|图片|原图|现在](只有|才)(<pixels>|<width_height>)[宽] $
  only_with: [super_resolution, crop_resize]
  despite: [pixels, width_height]
- says: >-
    ^ …(拍的|照的|扫的), ^ [在](日光灯|灯光|暖光灯|路灯|室内光|树荫|阴影)[下|下面|底下]
  never: [only, fronting, condition, comparison, date]
  needs: [state|too]
  despite: [subset]
- says: >-
    ^ (做|印|当|放|发|给)…用 $, ^ [用来|拿来|要]做…(卡片|页|封面|头像|壁纸|海报|横幅|广告|展示|素材|配图) $,
    ^ [<occasion>]的(人像|风景|写真) ;
  beside_wish: true
  never: [color, quote]
- says: (别|不要|不能)(挡住|遮住|挡到|盖住|遮挡|挡着)(产品|商品|主体|人|脸|人物|宝贝) $
  only_with: [text_add position, composite position]
- {says: "^ [but] not <color> $", only_with: [replace_background], despite: [color]}
- says: (上面|上边)[要|好](放|加|写|叠)[白色|黑色|白|黑](文字|字|标题|文案) $
  only_with: [brightness_contrast, blur]
- says: ^ (some|a few|half|several) [of them] (were|are|got) (taken|shot|from) … $
  only_with: [color_grading]
  any_topic: true
  despite: [subset]
- says: >-
    ^ (they|it|these) (look|looks|are|is) [<degree>] (blurry|fuzzy|soft|pixelated) (on|in|when|at) … $,
    ^ …(上|里)看着[有点|很](糊|模糊|虚) $
  only_with: [super_resolution]
  any_topic: true
- {says: "^ (让|使)(她|他|它|人|产品|鞋头)(朝|向|面向)(左|右)[边] $", only_with: [rotate_flip flip]}
- says: >-
    ^ (its|thats|it is|that is|it was|that was) (my|our|the|an) (old|previous|former|outdated) […] $,
    ^ [那|这]是[我|我们](以前|之前|原来|旧|老)[…]的 $
  only_with: [object_remove]
  despite: [subset]
- says: ^ the (kitchen|room|garage|studio|venue|church|hall|house|shop|weather|day|light) was … $
  any_topic: true
  despite: [if]

# Whose doing the photos are.
- says: >-
    ^ [i|we] [just] (shot|took|snapped|photographed|scanned|got|found|bought|made|downloaded|went|met|decided|spent|
    forgot|used|tried|started|had|was|were) … $,
    ^ (im|i am|we are|were|i) (selling|listing|launching|making|building|moving|migrating|putting|printing|submitting|
    sending|doing|setting|trying|updating|working|redoing|opening|preparing) … $,
    ^ (selling|listing|launching|building|migrating|submitting|updating|working on|redoing|preparing|going on|going in|
    going into|going to) … $,
    ^ (taken|shot|photographed|scanned|downloaded|exported|straight|fresh) (in|on|at|with|by|under|from|through|during|
    off|out of) … $,
    ^ (it|this|these|they|those|everything) (was|were|got|came from|come from|are from|is from|are for|is for) … $,
    ^ (its|thats|theyre) (for|from|the only|my|our|a|an) … $
  despite: [recipe_cue, format, two_colors, origin]
- says: >-
    ^ (the|my|our|a) […] (designer|client|customer|supplier|photographer|boss|agency|factory|vendor|printer|lab|phone|
    iphone|camera|scanner|drone|cms|theme|plugin|site|shop|platform|form|portal|uploader|upload|team) (sent|gave|gives|
    sends|saves|shoots|exports|made|uses|outputs|delivered|supplied|took|says|said|complained|rejects|rejected|refuses|
    fails|failed|chokes|broke|wont|cant|doesnt|keeps) […] $
  despite: [subset, recipe_cue, format, pixels, keep]
  never: [bytes, only]
- says: >-
    ^ (<recipe>|<reason>|<recipe_hint>) (keeps|wont|cant|doesnt|rejected|flagged|suppressed|is complaining|complains|
    complained|took down|pulled|refuses) … $
  despite: [recipe, recipe_cue]
- says: >-
    ^ (i|ill|id|ive|im|we|weve) … $,
    ^ (not sure|no idea|dont know|hard to say|sorry|apologies|hope|hoping|wondering) […] $,
    ^ (it|this|that) (might|may|could|will|would|wont) … $, ^ (one of|what a|such a|best|last) (the|my|our) … $
  never: [region, make, resembling]
  despite: [person, recipe_cue]
- says: >-
    ^ (i|we|id|i would|we would|she would|he would|shed|hed) [really] (want|would like|like|love|would love|plan|hope|
    need) to (give|gift|surprise|print|frame|hang|send|share|post|use|show|get|put|sell|list) … $
  never: [region, color]
  despite: [person, recipe_cue]

# Any other statement, if it is not about a thing in the picture, repeats what the plan does, or explains a wish.
- says: &statement >-
    ^ … (is|are|was|were|isnt|arent|wasnt|werent|has|have|had|hasnt|havent|look|looked|seem|seemed|wont|cant|cannot|
    couldnt|doesnt|didnt|dont|will|would|might) […] $,
    ^ … (fail|failed|says|said|came|come|comes|went|go|took|takes|died|passed|love|hate|complain|complained|means|load|
    loaded|break|broke|got|gets|sent|sends|gave|gives|uses|used|saw|told|asked|did|does|ran|runs|made|makes) […] $,
    ^ … (bounced|rejected|refused|flagged|returned|leaks|leaked|flipped|missed|uploaded|uploads|downloaded|exported|
    saved|saves|scanned|opened|launched|started|stopped|ended|turned|switched|moved|forgot|lost|fell|dropped|chokes|
    choked|crashes|crashed|struggles|suffers|costs|charges|hurts|kills|ruined|spoiled|messed|shows|showed|displays|
    renders|serves|expects|supports|prints|sells|sold|wore|wears|stood|sat|happened|arrived|disappear|disappears|blend|
    blends|clash|clashes|vary|varies|differ) […] $, ^ … too … $,
    ^ … (theres|looks|looking|seems|feels|appears|lose|loses|lack|lacks) […] $,
    ^ … (keep|keeps|kept) (returning|complaining|asking|rejecting|failing|saying|bouncing|stealing|getting|flagging|
    timing|crashing|coming|telling|cropping|cutting|sending|uploading) […] $
  never: [region, thing, goods, part, make, place, too]
  despite: [recipe_cue]
- {says: *statement, echoes: true, never: [make, region, place], despite: [recipe_cue]}
- {says: *statement, beside_wish: true, despite: [recipe, recipe_cue]}
- says: &told ^ (i|we|they|he|she|it|its|theyre|thats|im|ive|weve) … $
  never: [make, region, thing, goods, part, place, too]
  despite: [recipe_cue]
- {says: *told, beside_wish: true, never: [make, up, down, resembling], despite: [recipe, recipe_cue]}
- says: >-
    ^ (i|we) (sell|resell|handmake|stock|run|own|shoot|photograph|specialize in|deal in|design) … $,
    ^ [i|we] just (opened|started|launched|set up) … $, ^ [我|我们][家|店|公司]是(卖|做|开|拍|搞)…的 $
  any_topic: true
  despite: [recipe]
- says: >-
    ^ … (came|were|was|uploaded|sent|gave|exported|delivered|arrived|got|saved) … $,
    ^ (these|the|my|our) […] (photos|images|files|pics|<format>) (are|weigh) … $,
    ^ (mine|ours|they|these|the originals|the files|the source files|right now they|currently they) (are|weigh) … $
  beside_wish: true
  despite: [bytes, pixels, width_height, format, subset, recipe, recipe_cue]
  never: [only, condition, subset_head, partitive]
- says: ^ … (is|are) (bloated|full|stuffed|packed|clogged|littered) (with|of) … $
  despite: [format, subset]
- says: ^ … (is|are) (actually|really|supposed to be|meant to be) <color> $
  only_with: [color_temperature]
  despite: [color]
- says: ^ (they|it|these) (look|looks|are|is) [<degree>] (pixelated|tiny|soft|blocky|low res|too small) […] $
  only_with: [super_resolution]
- says: ^ [these are|some] (old|vintage|family|antique) […] (scan|slide|print|negative|photo|picture) $
  only_with: [image_restore]
- says: >-
    ^ including … $, ^ (especially|mainly|particularly) … $
  only_with: [remove_background, replace_background]
  never: [keep, not, person, part, goods]
- says: >-
    ^ […](是|用的是|开着|只有|全是)(日光灯|暖光灯|荧光灯|白炽灯|led灯|射灯|暖光|冷光|黄光|钨丝灯) $,
    ^ [在|是在|都是在][…](灯光|灯|阳光|日光灯|暖光|自然光|窗边|室外|户外|傍晚|夜里|晚上)[下|下面|里|底下](拍的|照的) $

# What the photos show, before a fault that all of them have.
- says: ^ (夜景|雪景|海景|街景|风景|日落|秋天的|春天的|户外|室内|外景|棚拍|逆光)[照|照片|片]
  despite: [subset]
  never: [only]
- says: ^ (<goods>|产品|商品|东西|菜|食物)[都](拍得|拍的|拍出来|看起来|看着|显得)
  despite: [goods]
  never: [only, color]

# Who gave or took the photos does not tell them apart.
- says: >-
    ^ [这些|这批|这是|这些是|都是][…](厂家|供应商|工厂|设计|设计师|美工|客户|甲方|摄影师|同事|朋友|运营|老板|上家|档口|
    品牌方|1688|网上|影楼|用户|买家|编辑|商家)[那边|那里][给|发|拿|拍|传|下载|找|提供|做|导出][我|过来|来]的,
    (爷爷|奶奶|外公|外婆|姥姥|姥爷|爸爸|妈妈|爸妈|父母|我爸|我妈|我)(年轻|小|结婚|当兵|上学)[的](时候|时|那会)的
  despite: [subset]
- says: >-
    ^ …(拍的|拍摄的|照的|扫的|扫描的|翻拍的|截的|导出的|下载的|买的|做的) $, ^ 拍[照|摄]的时候… $,
    ^ (当时|那天|昨天|之前|上次|平时|最近|刚才)… $
  despite: [subset, recipe_cue]
  never: [only, fronting, condition, comparison]
- says: >-
    ^ […](打不开|传不上[去]|传不了|发不出去|发不了|不支持|不认|不兼容|识别不了|显示不了|加载不出来|加载[太|很]慢|被拒|
    被驳回|不给过|没通过|报错|超限|超了)[了] $
  despite: [subset, format, recipe_cue, recipe]
  never: [only]
- {says: "[<occasion>][里|上|中][要]用的", needs: [photo], despite: [subset]}
- says: ^ [我](妈|爸|妈妈|爸爸|爷爷|奶奶|外婆|外公|姥姥|姥爷|父母|爸妈|家里)的
  only_with: [image_restore, auto_enhance]

# What they are for.
- says: >-
    (当|当作|当做|作为|做|用作|用做|拿来做|拿去做)…用[的] $,
    (当|当作|当做|作为|用作|用做)[…](头像|壁纸|封面|插图|背景图|配图|海报|礼物|素材|桌面|占位图) $,
    (送|送给|寄给|发给|拿给|给)(朋友|爸妈|妈妈|爸爸|家人|家里人|长辈|女朋友|男朋友|老婆|老公|闺蜜|同事|客户|老师|孩子|
    奶奶|爷爷|领导|老板)[看|用|的|当礼物|做纪念] $,
    ^ (做|保证|为了|考虑|兼顾)[个|一下|下](兼容|兼容性|备份|纪念|测试|留念|存档|对比|适配) $, ^ 兼容… $,
    ^ (发|传|上传|上架|分享|提交|发布|打印)[到][…](之前|以前|前)
  despite: [recipe_cue, person, recipe]
- says: >-
    ^ [我|我们][要|想|准备|打算|得|明天要|马上要|等下要](发|传|交|印|打印|卖|上|挂|投|参加|报名|提交|寄|送|洗|放到|放在|
    用在|用到|贴到|贴在)… $, ^ [在|我在](闲鱼|转转|朋友圈|网上|微店|抖音|快手|得物)[上](卖|出|挂)… $,
    ^ […](用的|要用|需要用|急用) $
  despite: [recipe_cue, occasion]
  never: [place, color, region, fronting]
- says: >-
    ^ (客户|客人|买家|顾客|老板|领导|运营|甲方|同事|设计|平台|系统|后台|审核|别人|朋友|大家)[总|老|都|一直|又|老是](说|
    嫌|反馈|觉得|提示|投诉|反映|吐槽|催)[…] $, ^ (不然|否则|要不然|免得|省得|因为|毕竟|主要是|怕|担心)… $
  despite: [recipe_cue]
- says: &chinese >-
    ^ …(了|不了|不上|不行|不好|不对|不清|不方便|很差|太差|麻烦|不下|不动|不住) $,
    ^ …(太|很|有点|比较|特别|挺|是|都是|会|老是|总是|一直|已经|刚|没法|不让|不给|不能) … $, ^ …(了|过|有|没|不|好)… $,
    ^ (太|很|有点|比较|没|不)… $
  never: [region, thing, goods, part, make, place, not, too]
  despite: [recipe_cue]
- {says: *chinese, echoes: true, never: [make, region, place, not, both], despite: [recipe_cue]}
- {says: *chinese, beside_wish: true, never: [not, fronting, subset_head, styling, both], despite: [recipe, recipe_cue]}
- says: >-
    ^ [项目|仓库|包|网站|页面|文件夹|目录][里|中|上]…(太多|太大|好多|很多)[了] $,
    ^ […](原图|一张|每张|单张|现在|目前|都)[有|都|就|是]<number>多(m|mb|兆|k|kb) $,
    ^ […](原图|现在|目前|原来)[一张|每张|单张][有|都|就|是|都是|都有]<bytes>[多|左右] $,
    ^ [运营|客户|用户|同事|编辑|他们][直接|总是|老是]把…(传|发|放|丢)(上去|过来|上来|进去)了 $
  despite: [format, subset, bytes, recipe_cue]
  never: [only]
# A heading that names the photos or their occasion.
- says: >-
    ^ …(照|图|片|页|页用|页背景|用|用的|上架|上新|活动|大促|促销|店庆|节|季|婚礼|聚会|样板间|系列|素材|项目|任务|需求)
    ;, ^ (店庆|大促|新品|上新|急单|返图|二修|补图) ;
  beside_wish: true
  never: [make, color, thing, condition, comparison, subset_head, not, isnt, up, down]
  despite: [recipe, recipe_cue]
- says: (防止|避免|免得|省得|怕|以防)(同行|别人|被人|有人|被)… $
- says: >-
    ^ (看起来|看着|显得|看上去|这样)[更|比较|会]…(一点|点|些|一些) $, ^ …(用|墙|组件|模块|区域|栏) $,
    ^ [图|图片|照片][老|总|总是|老是|经常]被…(盗|偷|抄|用|盗用) $, ^ (影响|拖慢|拉低|拖累)… $,
    ^ (上面|上边|后面|之后|到时候)[还]要(放|加|写|叠|压)…(字|文字|标题|文案|按钮) $
  beside_wish: true
  never: [not, only, fronting]
  despite: [color]
- says: >-
    ^ […] (is|are) (leaking|showing up|exposed|visible) $,
    ^ (theyre|they are|its|it is) (killing|hurting|wrecking|slowing|tanking) … $
  only_with: [output]
  any_topic: true
  despite: [recipe_hint]

# "Put it right", after the fault has been named.
- says: >-
    ^ [帮我|给我|麻烦|帮忙][稍微|再][给][往回|往下|往上](校|拉|调|收|压|纠|救|掰|修)[正|回来|回去|过来][一下|下|一点|点|
    一些|些] $, ^ (sort|fix|correct) (that|this|it) [out] $, ^ (bring|pull|dial|knock) (it|them|that) back [<degree>] $
  only_with: [brightness_contrast, color_temperature, saturation]
  despite: [degree]
- says: >-
    ^ [gently|please] (clean|even|balance|smooth|tone|dial|calm|soften|knock|pull|cut through|sort|tidy|rein|tame) (it|
    them|that|this) [out|up|down|back|off|in] [<degree>] $,
    ^ [帮我|给我|麻烦|帮忙][稍微|自动|轻轻](平衡|均衡|压|拉|提|校|收|调|修|处理|补救|改善|弄|缓解)[下去|上来|回来|干净|
    好|均匀][一下|下|一点|点] $
  beside_complaint: true
  despite: [degree]

# Words before a size that say what it is the size of.
- says: >-
    ^ … [要|要求|需要|得是|得要|用|限制|固定] <width_height>,
    ^ … (needs|calls for|expects|wants|takes|uses) <width_height>
  means: <width_height>
  never: &named [pronoun, fronting, state, region, goods, not, isnt, from, condition, subset_head, origin]
- says: ^ … [要|要求|需要|得是|得要|用] [裁|裁成] <ratio>, ^ … (needs|calls for|expects|wants|takes|uses) <ratio>
  means: <ratio>
  never: *named
- says: ^ … (要|要求|需要|规定) <pixels>, ^ … (needs|calls for|expects|wants|specifies) <pixels>
  means: <pixels>
  never: *named
- says: (目标|控制在|争取|最好|理想是|上限是) <bytes>, (target|aim for|aiming for|shoot for|budget is|budget of) <bytes>
  means: <bytes>

# A likeness that illustrates a wish about tone or a frame.
- says: >-
    ^ [就|要|有点|看起来]像…[的时候|那样|那种|一样|似的|的感觉] $, ^ 有[种|点]…的感觉 $,
    ^ (like|as in) [a|an|the|at|in] … $
  only_with: [color_temperature warmth, border, blur region=background, shadow_add]
  never: [make, region, not, image_file]
# What the edit is meant to achieve.
- says: >-
    ^ [让|把|好让]视线… $, ^ 看(着|起来)[更|比较|会]… $, ^ (显得|显)… $,
    ^ (做|当|放)(徽章|海报|封面|头像|壁纸|背景|素材|表情|贴纸|文档) $
  beside_wish: true
  never: [not, isnt, only, region, color, state, too]
- says: ^ 让…更[加](突出|显眼|醒目|明显)[一点|点|些] $
  only_with: [blur region=background, filter_apply name=vignette, brightness_contrast region=background]
  any_topic: true
# The colours are not those of the real thing, beside a word on which way they are off.
- says: ^ […](跟|和|与)实物(不符|不一样|不一致|对不上|有差别|有出入|差[得][有点|很|太|好]多)[了] $
  only_with: [color_temperature, saturation, brightness_contrast]
  any_topic: true
# What an upload form said.
- says: ^ […](上传|提交|传)[的时候|时|上去][总是|老是|一直|就](提示|显示|报|说)(太大|过大|失败|超限|格式不对|尺寸不对)[了] $
  only_with: [output, crop_resize]
  despite: [cannot]
  any_topic: true
- says: ^ (theyre|they are|its|it is|the originals are) [like|about|around|currently] <bytes> [each] $
  only_with: [output]
  despite: [bytes]
- says: ^ (突出|凸显|衬托)[一下|下]… $
  only_with: [blur region=background]
  any_topic: true
- says: ^ [the|my|our] (background|backdrop) is [my|our|a|the] … $, ^ [照片|图片][的]背景是[我家的|我的]… $
  only_with: [replace_background]
  any_topic: true
# The camera, the light or the tool that is to blame.
- says: ^ [室内|屋里|现场|办公室][是|用的](钨丝灯|日光灯|荧光灯|白炽灯|暖光灯|射灯) $
  any_topic: true
  only_with: [denoise, color_temperature, brightness_contrast, sharpen]
- says: ^ [an|it was an] (overcast|cloudy|gray|dull|rainy) (day|morning|afternoon) $
  any_topic: true
  despite: [color]
- says: ^ [要|想|为了](传|发|加载|打开)得(快|快一点|快些) $
  only_with: [output]
  despite: [wish, cannot]

# A heading that names the trade or the kind of job.
- says: >-
    ^ [<occasion>|<goods>][<occasion>|<goods>](摄影|写真|跟拍|外拍|旅拍|快修|投稿|参赛|作业|项目|行业|类目|品类|用品|
    配件|产品|专场|店|店铺|网店|小店|旗舰店|卖家|商家|工厂|厂家|官网|网站|站点|平台|后台|商城|小程序|app|相册|客户|订单|
    单子) ;,
    ^ [我|我们][是](做|卖|搞|拍|干|玩)(<occasion>|<goods>|<noun>)[<occasion>|<goods>|<noun>][生意|这行|这块]的 ;,
    ^ [店里|仓库|今天|昨天](新到|刚到|新进|刚进|新上|刚上|到了|进了|上了)[的][一批|一些|一堆|几款]<goods> ;
  beside_wish: true
  needs: [occasion|goods|noun]
  never: [only, except, scene, color, not, isnt]
  despite: [recipe_cue, goods, subset]
# Where the photos go, and who is waiting.
- says: >-
    ^ [准备|打算|要|得|是|主要|回头|之后|后面][要](放|挂|贴|摆|用|传|发|投|上|嵌|插)[在|到|进](<occasion>|
    <reason>)[<occasion>][上|里|上面|里面|那边][用|展示|看][的] $,
    ^ (<occasion>|<reason>)[<occasion>][上|里|那边](用|要用|展示|展示用|投稿|上架|上新|要发|要印|要印刷|要打印|要上线|
    要交)[的] $
  beside_wish: true
  never: [only, except, scene, color, not, isnt, thing]
  despite: [recipe_cue, cannot]
- says: >-
    ^ (客户|客人|甲方|老板|领导|运营|美工|设计|前端|后端|产品经理|编辑|新人|买家|工厂|印厂|学校|老师)[那边][一直|又|正|
    还|都][在](要|等|催|问|等着|等着要|等着用|急着要|急着用|催得紧|催得急|催着要|点名要|指定的|要求的|定的)[了|呢] $,
    ^ [今天|今晚|明天|明早|后天|下午|周末|下周|月底|马上|一会儿|待会][就][要|得](交片|交稿|交图|出片|上线|上架|上新|
    开播|发货|发版|截稿|截止|开展|开卖|开团)[了] $, ^ (时间|工期)[有点|很|太|比较](紧|赶|急) $,
    ^ [有点|比较|很|挺](急|赶|着急)[的] $
  any_topic: true
  despite: [wish, recipe_cue, cannot]
# Slow pages and full disks, beside a smaller file.
- says: >-
    ^ [现在|目前][<occasion>|页面|网页|网站|图|图片][上|里|下][的][图|图片](打开|加载|刷|渲染|上传|下载|传|滑|滚动|
    解码)[得|起来|出来|速度][都|也][太|很|巨|超|贼|特别|有点|老是|非常|好](慢|卡|久|费劲|吃力)[了|死了] $,
    ^ [<occasion>|弱网|网差|网慢|手机][下|上|的时候](加载|打开|转圈|等|白屏)[要|得|了](半天|好久|很久|好几秒|十几秒) $,
    ^ [cdn|服务器|oss|手机|电脑|<occasion>][的](流量|流量费|带宽|带宽费|存储|存储费|空间|硬盘|磁盘|内存|容量|配额|预算|
    包体|包体积)[都|快|已经|有点|太|很|比较|又](贵|满|爆|不够|不够用|紧|紧张|吃紧|超|超标|告急|扛不住|吃不消|顶不住|
    有限|敏感)[了] $, ^ (仓库|包|安装包|项目|页面)[体积](越来越|太|有点|已经很)(大|重|肥|臃肿)[了] $,
    ^ (性能|lighthouse|pagespeed|lcp|测速|seo)[的][评分|分数|得分|跑分|指标][太|很|有点](低|差|难看|不及格|不达标|
    飘红)[了] $
  only_with: [output, crop_resize]
  any_topic: true
  despite: [recipe_cue, recipe_hint, cannot, subset]
# What cannot open a format.
- says: >-
    ^ [老|旧|部分|有些](ios|safari|ie|安卓|浏览器|电脑|手机|邮箱|系统|机型|客户端|打印店|<occasion>)[<occasion>][上|里|
    那边][都|还|根本](不支持|不认|不收|不兼容|打不开|读不了|显示不了|看不了|识别不了|传不了|用不了)<format>[格式] $,
    ^ [在][ios|safari|ie|安卓|浏览器|电脑|手机|<occasion>][上|里]<format>[格式][的][图|图片|照片][在][ios|safari|ie|
    安卓|浏览器|电脑|手机|<occasion>][上|里][都|根本](不显示|显示不了|显示不出来|打不开|看不了|用不了|传不上去|
    兼容性不行|兼容性不好|兼容性差|解码太慢|太占地方|太占空间) $
  only_with: [output format]
  any_topic: true
  despite: [format, subset, cannot, recipe_cue, only]
# The light and the gear that day.
- says: >-
    ^ [那天|当时|当天|现场|<occasion>][里|内|外|上][的](太阳|阳光|光线|灯光|灯|采光|天气|天|光|顶光|舞台灯|闪光灯)[正好|
    刚好|又|也|都][打得|照得][太|很|比较|特别|有点](在背后|在后面|在头顶|毒|烈|硬|差|不好|不行|不给力|阴|阴沉|昏暗|复杂|
    乱|杂)[了] $,
    ^ [<occasion>|现场][里|内](不能|不让|没法|没|忘了|忘记|没有)(开|用|带|打)(闪|闪光灯|灯|补光灯|脚架|三脚架|反光板) $,
    ^ (手持|隔着玻璃|隔着窗户|隔着车窗|对着太阳|顶着太阳|大中午|摸黑|边走边|随手|匆忙)[拍的|照的|抓拍的] $,
    ^ (镜头|光圈)全开[拍的|偏肉|有点肉] $
  only_with: [brightness_contrast, color_temperature, denoise, sharpen, auto_enhance, rotate_flip straighten]
  any_topic: true
  despite: [add]
# Theft and privacy.
- says: >-
    ^ (同行|别人|有人|对手|别家)[老|总|老是|总是|经常|一直|又](偷|盗|抄|扒|搬|盗用|搬运)[我|我的|我们的|我家的](图|图片|
    照片) $, ^ (省得|免得|防止|防|怕|别)[让|被](同行|别人|人)(偷|盗|抄|扒|搬|白嫖|盗用|拿去用)[图] $
  only_with: [text_add, composite]
  any_topic: true
# What the edit should bring about, after it has been named.
- says: >-
    ^ [好|这样|才能|就能][把|让](人|人物|主体|产品|商品|模特|主角|它|<goods>)[给|更|能](衬|托|显|凸显|衬托|突显|跳|
    立)(出来|起来) $
  only_with: [blur region=background, filter_apply name=vignette, brightness_contrast region=background, replace_background]
  any_topic: true
  despite: [goods]
- says: >-
    ^ [这样|人|整体|东西](看着|看起来|看上去|显得)[会|就|能][更|比较|才](精神|舒服|清爽|干净|整齐|整洁|专业|正规|高级|
    高档|上档次|大气|洋气|协调|顺眼|有档次|有食欲|香)[一点|点|些|多了] $
  beside_wish: true
  any_topic: true
# "Put it right", in other verbs.
- says: >-
    ^ [帮我|给我|麻烦|帮忙][给|给它][稍微|再|好好][往回](纠|掰|扳|拽|捞|救|抢救|补救|挽救|治|整|搞|收拾|中和|拾掇|松|匀|
    正)[一纠|一掰|一救|一治|一整|一松|一匀|一正|正|回来|过来][一下|下|一点|点|一些|些] $,
    ^ (咋办|咋整|咋弄|怎么办|怎么破|有救吗|还有救吗|能救吗|还能救吗|想想办法|想个办法|你看着调|收着点|悠着点) $
  beside_complaint: true
  despite: [degree]
# Blame, after the fault has been put right in so many words.
- says: >-
    ^ [my|our|the] (storage|disk|drive|quota|inbox|hosting plan|bandwidth bill|cdn bill|repo|bundle) (is nearly| is
    almost|is|keeps|has|just) (full|gone|tiny|growing|doubled|exploded|maxed out|through the roof|out of control) $,
    ^ (lighthouse|pagespeed|the audit|our audit|webpagetest|gtmetrix) (flagged|failed|hates|is moaning about| is
    complaining about) [our|my|the] (images|photos|them|these) $
  only_with: [output, crop_resize]
  any_topic: true
  despite: [recipe_cue, recipe_hint, keep, remove]
- says: >-
    ^ [the] (midday sun|noon sun|sun|light|lighting|weather|sky|venue lighting|stage lighting) (was|were) (brutal|harsh|
    awful|terrible|dreadful|grim|rubbish|tricky|fading|going|right behind them|behind them|overhead) $,
    ^ [the] (window|sky|snow|backlight|sun) fooled the (meter|camera) $,
    ^ (no|without a|forgot the|forgot my|couldnt use a|couldnt use) (flash|tripod|reflector) [allowed] $,
    ^ [shot] (handheld|hand held|wide open|through glass|through a window) $
  only_with: [brightness_contrast, color_temperature, denoise, sharpen, auto_enhance]
  any_topic: true
  despite: [color]
- says: >-
    ^ (nobody|no one) signed a (release|consent form|waiver) $,
    ^ (gdpr|hipaa|ccpa|safeguarding|data protection) [reasons|and all that|rules] $
  only_with: [redact, output metadata]
  any_topic: true
- says: >-
    ^ [the|my|our] (client|editor|boss|printer|lab|magazine|agency) (insists|is waiting|is chasing me|is fussy| is
    picky) $
  any_topic: true
  despite: [wish, recipe_cue]

# The cause or the aim of an edit, tool by tool.
- says: >-
    ^ (iso|感光度|感光)[都|已经](开|拉|飙|用|推|给|到|高达)[到|到了|了](<number>|<pixels>)[了] $,
    ^ (iso|感光度)[有点|太|很|比较]高[了] $, ^ [晚上|夜里|暗光|弱光][下|环境下](高感|高iso|手机|手持)拍的 $
  only_with: [denoise]
  any_topic: true
  despite: [pixels]
- says: >-
    ^ [不然|要不][图片|图|体积|文件][太大][会|很|严重](影响|拖慢|拖累)[了][<occasion>|页面|网页|网站][的](加载|打开|
    性能|速度|体验|seo)[速度|时间|体验] $,
    ^ [这样|可以|能|好|用来](减少|降低|节省|节约)[一下|下|点](流量|带宽|加载时间|请求体积|存储成本|服务器压力) $
  only_with: [output, crop_resize]
  any_topic: true
  despite: [recipe_hint]
- says: >-
    ^ [现在|目前|原图][都|有|是](一|两|三|四|五|六|七|八|九|十|十几|二十|几|好几)[千|百][多](像素|兆|m|
    mb)[多][一张][也][太大][了] $
  only_with: [output, crop_resize]
  any_topic: true
  despite: [bytes, pixels]
- says: >-
    ^ [上面|上边|里面|包装上|标签上][的](字|文字|小字|细节|纹理|花纹|型号)[都][要|得|必须|需要][能](看得清|看清|看得见|
    看得清楚|看清楚|认得出)[才行] $,
    ^ [客户|买家|顾客|别人][说|反映][都|根本](看不清|看不清楚)(细节|字|文字|纹理|材质) $
  only_with: [sharpen, super_resolution]
  any_topic: true
  despite: [wish]
- says: >-
    ^ [这样|好|为了|可以|能][更](突出|凸显|衬托|体现|彰显|显出|衬出)[一下|下|出][产品|商品|它][的](质感|高级感|档次|
    光泽|产品|商品|主体|颜色|轮廓) $, ^ [现在|原来|目前][的][背景][还](不是|不够)(纯白|纯色|全白)[色|的] $,
    ^ [现在|原来|目前]的(背景|底)[太|很|有点](乱|杂|脏|丑|土|难看|不好看)[了] $,
    ^ [家里|店里|仓库][的](地板|桌子|桌面|墙|床单|环境)[太|很|有点](乱七八糟|乱|脏|旧|丑|难看)[了] $
  only_with: [replace_background]
  any_topic: true
- says: >-
    ^ [我][只][想]要[一张|一份|个|张](干净|干干净净|清爽|没字|没有字|没水印|没有水印)的[图|图片|照片|底图|画面] $,
    ^ [让|使]画面(干净|清爽|简洁|整洁)[一点|一些|点|些] $, ^ [要|尽量](看不出|看不出来)[是][p|修][过][的|痕迹] $,
    ^ (他|她|它)[正好|刚好|突然](走过来|路过|经过|闯进来|入镜|挡在那)[了] $
  only_with: [object_remove]
  any_topic: true
  despite: [wish, only]
- says: ^ [帮我|给我|麻烦][都|全](清理|清|擦|修|弄|处理)[得]干净[一点|点|些] $
  only_with: [image_restore, object_remove, denoise, skin_smooth]
  any_topic: true
- says: >-
    ^ [她|他|本人|模特|人家|客户|我](不想|不愿意|不愿|不方便|不能|不让|不同意)(露脸|出镜|被认出来|被认出|公开) $,
    ^ (平台|网站|那边)不(让|给|允许)(放|露|出现|留|有) $,
    ^ [里面|上面][有|是](隐私|敏感信息|个人信息|客户信息|隐私信息) $,
    ^ [我](要|得|准备)(发出去|公开|发到网上|发帖)[的] $
  only_with: [redact]
  any_topic: true
  despite: [wish, cannot]
- says: >-
    ^ [我|美工|设计|前端|到时候|之后|后面|回头][要|想|准备|会|好][自己|拿去|再](排版|合成|做图|做设计|做海报|做详情页|
    加底色|配背景|换背景|加背景|叠字)[用] $,
    ^ [我][要|想|准备](放|用|贴)(到|在|进)[自己的|我的|别的](设计|海报|ppt|详情页|模板|设计稿)[里|上|里面] $
  only_with: [remove_background]
  any_topic: true
  despite: [wish, cannot, add, change]
- says: >-
    ^ [客户|买家|顾客|别人](会|都|总|老|容易)(以为|误以为|当成|看成)[是]<color>[的] $,
    ^ (怕|担心|免得|省得)[买家|客户][说|投诉][有](色差|货不对板|退货|差评) $
  only_with: [color_temperature, saturation, brightness_contrast]
  any_topic: true
  despite: [color]
- says: ^ [上面|上边|中间|之后|到时候][还]要(放|加|写|叠|压)(表单|登录框|内容|卡片|标语|logo) $
  only_with: [blur, brightness_contrast]
  any_topic: true
  despite: [wish, add]
- says: >-
    ^ [图|图片][在|放在|放到](retina|高清|视网膜|大|4 k|电脑)(屏|屏幕)上[看][就|会|都][有点|很](发虚|糊|模糊|虚|发糊|
    不清楚)[了] $, ^ [之前|后期]裁[得]太(狠|多|厉害)[了][;][像素不够][了] $,
    ^ [影楼|客户|我][要|想](喷|印|洗|打|放)[成](大幅|大图|大尺寸|很大|大照片) $
  only_with: [super_resolution]
  any_topic: true
  despite: [wish]
- says: ^ (分|隔了|是)(好几|几|两|三)(天|次|批|台相机|个机位)拍的 $
  only_with: [color_grading, crop_resize, smart_crop]
  any_topic: true
- says: >-
    ^ [图|图片|<occasion>][的](大小|尺寸|高度|宽度|比例|高矮|长短)[都](不一|不齐|不统一|不一致|不一样|参差不齐|乱七八糟|
    五花八门) $, ^ (模板|主题|页面|平台|系统)会[把图|把图片][自动](拉变形|拉伸|压扁|裁掉|裁切) $
  only_with: [crop_resize, smart_crop]
  any_topic: true
- says: >-
    ^ (底片|胶片|照片|自拍|前置摄像头)(扫|拍|放|装)反了 $,
    ^ [上面|衣服上|招牌上][的](字|文字)[都][是](反的|反着的|反了) $
  only_with: [rotate_flip flip]
  any_topic: true
- says: >-
    ^ (新色|新颜色|这个颜色|这个色|样品|实物|大货)[还](没到|没出|没拍|没做出来|下个月才到|下周才到) $,
    ^ 有(客户|买家|人)[在]问 $, ^ (懒得|不想|来不及|没时间|省得)(重拍|再拍|一个个拍|补拍)[了] $
  only_with: [recolor]
  any_topic: true
  despite: [wish]
# Where the photos go, in the clause of the edit or before it.
- says: (给|供)(<occasion>|retina|高清|视网膜)[<occasion>][屏|屏幕][上|里](用|使用|展示)[的] $
  despite: [recipe_cue]
  never: [scene]
- says: >-
    ^ [这些|这批|这组|这几张][图|图片|照片][是|都][要|准备|打算|得|需要](传|上传|发|放|上架|发布|提交|用)(到|在|去|
    给)(<occasion>|<reason>)[<occasion>][上|里|上面|那边][去][用][的] ;
  means: 请
  never: [only, except, scene, not, isnt]
- says: >-
    ^ [让|使|好让][画面|照片|图片|它|整体][看起来|看着|显得](不|没|别)(那么|这么|太)(平|灰|闷|平淡|单调|死板|沉闷|寡淡|
    压抑) $
  only_with: [brightness_contrast, saturation, auto_enhance]
  any_topic: true
- says: ^ [它|看着][太|很|有点|特别](影响|破坏)[了](画面|美观|构图|观感|整体|效果)[了] $
  only_with: [object_remove]
  any_topic: true
- says: >-
    ^ [要|得|必须|希望][能](看得到|看得见|看得清|看得出|看到|看清|看出)[面料|布料|材质|产品|表面|上面][的](纹理|细节|
    质感|字|文字|纹路) $
  only_with: [sharpen, super_resolution]
  any_topic: true
  despite: [wish]
- says: ^ [这样|还|也][可以|能|好](省|节省|减少|小)[一点|一些|点|些|不少](体积|空间|大小|流量|字节) $
  only_with: [output, crop_resize]
  any_topic: true
- says: ^ [用来|拿来|要|准备](做|当|作为|用作)(<occasion>|<reason>)[<occasion>][的][封面|配图|头图|背景|素材|图][用] $
  beside_wish: true
  never: [scene]
  despite: [cannot, subset]
- says: ^ (<occasion>|<reason>)[<occasion>]的(背景|背景图|头图|配图|封面|横幅|banner|缩略图|插图) ;
  beside_wish: true
  never: [scene, thing]
  despite: [subset]
- says: >-
    like [an|a|the|those|my] [old|vintage] (kodak|fuji|polaroid|magazine|postcard|family album|drugstore|
    seventies) [print|photo|snapshot|page] $
  only_with: [filter_apply]
  any_topic: true
- says: >-
    ^ [the|her|his] (dress|veil|shirt|clouds|sky|swan|snow|fur|feathers) (is losing|are losing|has lost|have lost|
    has no|have no) [all] [its|their] [feather] (detail|texture) [left] $
  only_with: [brightness_contrast highlights]
  any_topic: true
- says: >-
    ^ (the browser|browsers|safari|outlook|the cms|the uploader|the marketplace|the platform|old ios|the pdf lib) (cant|
    cannot|wont|doesnt|dont) (do|show|open|read|render|handle|decode) (<format>|them) $
  only_with: [output format]
  any_topic: true
  despite: [format]
- says: ^ [a few|some|slight|minor] (artifacts|artefacts) (dont bother me|are fine|are ok|are acceptable) $
  only_with: [output]
  any_topic: true

# What is praised beside a wish asks for nothing.
- says: >-
    ^ [i|we] [really] (love|like|adore) the (colors|color|composition|framing|pose|light|lighting|mood|crop|tones|vibe|look|
    edit|expression) [in these|on these|here] (but|;),
    ^ (i|we) (love|like) how (dark|bright|warm|soft|moody|cool) (it is|they are) ;,
    ^ (the|this) (photo|picture|image|shot) [itself] (is|looks) (fine|good|great|nice|lovely|ok) [otherwise] ;,
    ^ (颜色|色调|构图|光线|氛围|表情|姿势)[我][都](很|挺|蛮|特别)(喜欢|好看|舒服) ;, ^ 我[就](喜欢|爱)这么(暗|亮|暖|冷|艳)[的] ;
  means: please,
  any_topic: true
# What the edit lets people see.
- says: >-
    (so|so that) (people|customers|buyers|shoppers|users|visitors|you|we|they|i|everyone) can [actually|easily] (read|see|
    make out) … $,
    ; [要|得|让人|让客户|让买家][能](看清|看得清|看清楚|看得见)… $
  only_with: [sharpen, brightness_contrast, super_resolution, smart_crop]
  despite: [thing, goods, wish]
# Movement is the usual cause of blur.
- says: >-
    (because|since|as|;) (the|my|our) (<thing>|<person>|hand|camera) (moved|was moving|were moving|wouldnt sit still|wouldnt keep still|
    kept moving|ran|jumped|shook) $,
    ^ …(动了|晃了|抖了|跑了)[一下][所以|;]
  means: ","
  only_with: [sharpen]
  despite: [thing, person]
# A fault that the step takes away with it.
- says: ^ [i scanned these and] (theres|there is|they have|it has) a [thin|thick|big] (white|black|blank|empty) (edge|border|margin|strip) [all the way round|all the way around|all round|around them|around it|round the edge] ;
  means: please,
  only_with: [crop_resize trim, crop_resize cut]
- says: >-
    ^ (the|my|his|her|our) (text|writing|logo|words|lettering|sign|print) [on …] (is|are|reads|read|looks) (backwards|
    reversed|mirrored|back to front) $, ^ [这些|这张|照片|图]是(镜像|反)的 $
  only_with: [rotate_flip flip]
  despite: [thing, goods]
  any_topic: true
- says: >-
    ; [i] (dont|do not) want (people|anyone|strangers|others) (knowing|to know|seeing|to see|finding out) … $,
    ; (学校|幼儿园|公司|平台|家长|客户|他们|对方)(不让|不许|不准|不允许|不同意)(露脸|露|公开|发) $
  only_with: [output metadata, redact]
- {says: "like (a|an|in an|in a|in the|the) … (ad|advert|commercial|catalog|magazine) $", despite: [thing, goods], any_topic: true}
- {says: "^ 我[们]在<recipe>[上](卖|做|开)…的 ;", means: 请, despite: [recipe, goods]}

# Where the result goes, and what it is to go with.
- says: >-
    ^ (给|发给|交给)(修图师|设计|设计师|美工|印厂|客户|前端|运营|打印店|编辑)[用|看] $,
    ^ (配合|搭配|匹配|呼应)[我们|我][的]…(主题|风格|页面|网站|配色|色调|设计|模板) $,
    ^ [要|得|准备](放|用|贴|叠)(在|到)…(页脚|页头|导航栏|页面|主题|卡片|海报|ppt|视频)[上|里|上面] $
  beside_wish: true
  any_topic: true
  despite: [wish, color, shade]
- says: >-
    ^ [这个|那个|新](颜色|色|款)[的][样品|货][还](没|没有)(打样|到货|拍|做|生产|出样)[出来] $,
    ^ (i|we) (dont|do not|havent) (have|got) (that one|that color|one|it|a sample) [in stock|yet|here] [to photograph|to shoot] $
  means: please
  only_with: [recolor]
  any_topic: true
  despite: [subset]

# The speaker's trade and its troubles.
- says: >-
    ^ (i|we) (make|sell|design|craft|knit|sew|bake) … and (the|my|our) (photos|pictures|pics) never do (them|it) justice $,
    ^ [the|my|our] (photos|pictures|pics) (never|dont|do not) do (them|it) justice $,
    ^ [照片|图][总|老|总是|老是|都]拍不出(实物|本来|真实)的(效果|感觉|样子|质感) $,
    ^ (my|our) (daughter|son|friend|sister|wife|husband|niece) (modeled|modelled|wore|is wearing|is modeling) … $
  any_topic: true
  despite: [goods, and, hinting, thing]

# Camera settings, the weather on the day, and what the files are for.
- says: >-
    ^ [shot|taken] (handheld|hand held) at <number> / <number> $, ^ (forgot|no) [the|my] (flash|tripod|reflector) $,
    ^ 快门…[手持|拍]的 $, ^ […](那天|当天|当时)[是](阴天|下雨|雨天|雾天|大太阳|多云) $
  any_topic: true
  despite: [fraction, date, ratio, and]
  means: please
  only_with: [sharpen, denoise, brightness_contrast, color_temperature, saturation, auto_enhance]
- says: >-
    ^ [反正|它]就是(个|张)(背景|背景图|缩略图|配图|示意图|占位图) $, ^ [这批|这些][图|图片]要(进|放进|提交到|传到)(git|仓库|代码库|包里) $,
    ^ <format>[<number>][格式]太大了 $
  means: please
  only_with: [output]
  any_topic: true
  despite: [region, wish, format, subset]

# What went wrong or is needed, beside the step that answers it.
- says: >-
    ^ [the] (paper|whites|wall|snow|shirt|plate|background) should (be|look) [pure] white $,
    ^ (纸|白墙|墙|盘子|雪|衬衫|白色)[本来]应该是[纯]白[色]的 $, ^ [<color>][<thing>](反|映|染)的(色|光) $
  means: please
  only_with: [color_temperature]
  despite: [color, thing, goods, wish]
  any_topic: true
- says: >-
    ^ (the|my) flash (made|makes|left) (everyone|them|us|her|him) [look] (pasty|pale|ghostly|ill) $,
    ^ 闪光灯[把人]打得[人|脸](惨白|煞白|死白|没血色) $
  means: please
  only_with: [color_temperature, saturation]
  despite: [thing, person]
  any_topic: true
- says: >-
    ^ the … (look|looks) (half dead|dead|tired|sad|wilted|stale|unappetizing) [in these] $, ^ …[的]颜色[都](溢出|爆|糊成一片)了 $
  means: please
  only_with: [saturation, color_temperature tint]
  despite: [thing, goods]
  any_topic: true
- says: >-
    ^ (the|my|our) (carousel|slider|grid|page|layout) (jumps|shifts|flickers|breaks|wobbles) [around|about] $,
    ^ (首页|页面|网站|首屏)[要|得|必须]秒开 $
  means: please
  only_with: [crop_resize, output]
  any_topic: true
  despite: [wish, recipe_cue]
- says: >-
    ^ [图|图片|照片][是]要(给|发给|交给)(分销商|经销商|代理|客户|买家|甲方|媒体)[用][的] $, ^ (配|搭)[我|我们]的…(店|店铺|品牌|网站|账号) $,
    ^ (悬停|hover|加载|禁用|选中)(效果|状态)用[的] $, ^ 背景图要(低调|安静|弱)(一点|点|些) $
  beside_wish: true
  any_topic: true
  despite: [wish, add, hinting, region, degree]
- says: >-
    ^ (they|it|these) (keep|keeps) getting (rejected|refused|bounced) for being (under|below|less than|smaller than) <pixels> $,
    ^ [这些][截图|图]是[在](2|二|两|3|三)倍屏[上](截|导|出)的 $
  means: please
  only_with: [super_resolution, crop_resize]
  despite: [pixels, times, keep, subset]
- says: >-
    (since|because|as) (they|it) (go|goes|get|gets|look|looks) (soft|blurry|fuzzy) (when|after|once) … $,
    ^ (浏览器|网页|页面|手机)[上](缩放|缩小|压缩)[后|以后|之后]会(发虚|变糊|糊|发糊) $
  means: please
  only_with: [sharpen]
  despite: [subset, if]
  any_topic: true
- says: >-
    ^ the (shade|shadow|sky|window|light) (made|makes|turned) the (skin|skin tones|faces) [look] (cold|cool|blue) $,
    ^ i shot (in|on|with) the wrong [picture] (profile|mode|setting|preset|style) $, ^ 用(log|中性|平面)[模式]拍的 $
  means: please
  only_with: [color_temperature, brightness_contrast, saturation]
  despite: [subset]

# The speaker's week, and the speaker's troubles.
- says: >-
    ^ (my|our|the) (internet|wifi|connection|laptop|computer) is (rubbish|trash|garbage|junk|terrible|useless) $,
    ^ last time (they|it) (looked|came out|was|were) (awful|terrible|horrible|bad|dreadful) $,
    ^ (i|we) (run|own|have) a … (business|shop|store|studio) and (ive|weve|i|we) [just] (redone|reshot|taken|shot) … $,
    ^ (she|he) (had|has) a (cold|rash|breakout|bad night) [that week|that day] $, ^ [very] long day $,
    ^ (i|we) (expose|shoot) to the right $, ^ (mums|dads|grandmas|grandpas|nans) … (birthday|anniversary|th) $,
    ^ [刚|刚刚|才](重拍|补拍|拍)了一(批|组)[图|照片] $, ^ (累|忙)了一天了 $, ^ 只能(下班|晚上|周末)[以后|之后|才]拍 $,
    ^ 当时天[都|快|已经](黑|暗)[下来]了 $, ^ 我习惯向右曝光 $, ^ [她|他]那(天|周|阵)[正好|刚好](感冒|过敏|生病|熬夜)[了] $
  means: please
  any_topic: true

# Why a backdrop, a shape or a format is wanted.
- says: >-
    ^ <color> on <color> (isnt working|doesnt work|disappears|gets lost|doesnt show up) $, ^ <color>底(看不出来|看不清|不明显|不显) $
  means: please
  only_with: [replace_background]
  despite: [color]
- says: ^ (its|theyre) (only|just) [a] (backdrop|background|placeholder|decoration) $, ^ [反正]只是[个|张](背景|背景图|装饰|占位图) $
  means: please
  only_with: [blur, output, crop_resize]
- says: >-
    ^ [the|our] old (site|website|system|cms) (used|had|saved) <format> [for photos] $,
    ^ (老站|旧站|老系统|以前)的[照片|图|图片](居然|竟然|全|都)是<format> $
  means: please
  only_with: [output format]
  despite: [format, subset]
