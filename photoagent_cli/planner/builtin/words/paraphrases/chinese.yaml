# Chinese wordings that are tried when a clause is not understood. docs/phrases.md has the notation.

# Slips of the input method.
- {says: "(饱合|保和|包和|宝和)度", means: 饱和度}
- {says: "(对笔|队比|对必|兑比)度", means: 对比度}
- {says: "(量|凉|靓)度", means: 亮度}
- {says: "(爆光|暴光|报光)", means: 曝光}
- {says: "(被景|背境|背影|背井|北景)", means: 背景, needs: [color|remove|transparent]}
- {says: "(太|调|降|偏|很|有点)底", means: 太低, needs: [too]}
- {says: "(调|降|压|拉)底", means: 调低}
- {says: "(太|有点|比较)(案|按)", means: 太暗}
- {says: "(调|提)(量|凉|靓)", means: 调亮}
- {says: "(瑞化|锐话|睿化)", means: 锐化}
- {says: "(降躁|降燥|降造)", means: 降噪}
- {says: "(躁点|燥点|造点)", means: 噪点}
- {says: "(水映|水影|水应|水银)", means: 水印}
- {says: "(才剪|裁减|载剪|裁件|栽剪)", means: 裁剪}
- {says: "(才|载|栽)成", means: 裁成}
- {says: "(亚缩|压索|押缩|压宿)", means: 压缩}
- {says: "(象素|相素|像数)", means: 像素}
- {says: "(清析|清淅|青晰)", means: 清晰}
- {says: "(模胡|摸糊|磨糊)", means: 模糊}
- {says: "(须化|需化|虚画)", means: 虚化}
- {says: "(白低|白地|百底)", means: 白底}
- {says: "(口图|寇图|扣个图)", means: 抠图}
- {says: "(马塞克|码赛克|马赛客)", means: 马赛克}
- {says: "(剧中|局中|据中)", means: 居中}
- {says: "(园角|原角)", means: 圆角}
- {says: "(尺存|尺村|迟寸)", means: 尺寸}
- {says: "(透名|头明)", means: 透明}
- {says: "(正方型|正放形)", means: 正方形}

# A thing is named, and a later clause says what to do with it.
- says: >-
    ^ (每张|所有图|每一张|每张图|图片|图)[的][角上|角落|上面|上|里|中间][都]有… ; [帮我|给我|麻烦][都](去掉|去了|p掉|
    删掉|抹掉|擦掉) $,
    ^ …(太|很|有点|好|比较|特别)(碍眼|难看|抢眼|抢镜|多余|煞风景|丑|显眼|突兀)[了] [;] [帮我|给我|麻烦|帮忙][把它](去掉|
    p掉|修掉|删掉|擦掉|弄掉|p了) $, ^ …(太|很|有点|好|比较|特别)(碍眼|多余|煞风景|抢镜)[了] $,
    ^ …(入镜|穿帮|露出来|拍进去|拍进来|拍到|露)了 ; [帮我|给我|麻烦|帮忙][把它](去掉|p掉|修掉|删掉|擦掉|弄掉|p了|
    修一下) $, ^ …(穿帮|入镜)了 $,
    ^ [这些|这批][图|图片|照片][的][上|上面|里|里面]有… ; (去掉|去了|p掉|修掉|删掉|擦掉|抹掉|去一下|去除) $,
    ^ …(很|太|有点|特别|好)(碍事|挡视线|挡住了|乱|脏|丑|难看)[了] ; [帮我|给我|麻烦][把它](去掉|p掉|修掉|删掉|擦掉|
    弄掉) $, ^ …(过期了|不要了|写错了|不对了|没用了) ; [帮我|给我][把它](擦掉|去掉|p掉|抹掉|删掉) $,
    ^ …(太|很|有点)(抢眼|显眼|碍眼|乱)[了] ; (去了|去掉|p掉|删了) $
  means: 去掉…
- says: >-
    ^ […]有[根|条|只|辆|块|片|堆]… ; [帮我|给我|麻烦|帮忙|请][把它|把它们][都|全|给](去掉|去了|p掉|修掉|删掉|擦掉|抹掉|
    弄掉|消掉|去一下|去除|p了|清掉) $
  means: 去掉… …
  never: [not]
- says: >-
    [图标|产品|商品|图片|主体|logo][的](四周|周围|边上|旁边|两边|上下|外面|外围)[的][多余的](白边|空白|留白|黑边|
    透明区域|透明部分|透明边|透明像素|空白区域)[太多|太大|太宽|有点多|好多|很多][了] [;] [都|给|全|帮我](裁掉|切掉|剪掉|
    去掉|裁了|裁一下|裁一裁),
    (白边|空白|留白|黑边|透明区域)(太多|太大|太宽|有点多|好多|很多)[了] ; [都|给|全|帮我](裁掉|切掉|剪掉|去掉|裁了|
    裁一下), [多余的|四周的|周围的|边上的](空白|白边|留白|黑边)[都|全|给](裁了|切了|剪了|不要|不要了),
    (边上|四周|周围|旁边)[的](多余的|空的|空白的|没用的)[部分|地方][都](裁掉|切掉|去掉|剪掉|裁了),
    [把](边框|外框|白框|黑框)[都|给](裁掉|切掉|剪掉|裁了)
  means: 裁掉四周空白
- {says: "(不要|别|不能|不许)(裁|切|剪)(到|掉|没)[任何](东西|内容|画面|边|衣服|<goods>|<part>)", means: 不要裁到主体}
- says: >-
    [每张|每一张|各张|这组|这批|几张][的](色调|颜色|亮度|曝光|色温|明暗)[都](不一样|不统一|不一致|有差异|有差别|差很多|
    参差不齐) ; [帮我|麻烦][给](统一|调一致|弄一致|调成一样|调统一|弄统一)[一下|下],
    [每张|每一张|各张|这组|这批|几张][的](色调|颜色|亮度|曝光|色温|明暗)[都](不一样|不统一|不一致|参差不齐)
  means: 统一色调
- says: >-
    ^ […]有… ; [帮我|给我|麻烦|帮忙|请](修一下|修修|清理一下|处理一下|处理掉|清一下|修干净|弄干净) $
  means: 去掉… …
  needs: [thing]
  never: [not, too, degree]
- {says: "(不能|不可以|不许|不准)有… ; [帮我|给我|麻烦|帮忙|请][都](清掉|去掉|删掉|p掉|抹掉|处理掉) $", means: ，去掉…}
- says: ^ […](反光|高光点|光斑|眩光)[太|很|有点|比较|好](厉害|严重|强|重|明显|多|大)[了] $
  means: 去掉反光
  despite: [goods]
- says: >-
    ^ […]有[个|几个|一个|些|很多](脏点|灰点|污点|黑点|灰尘) [; 传感器进灰了] $,
    ^ [拍的时候](传感器|cmos|镜头)(进灰|有灰|脏)了
  means: 去掉灰尘
  despite: [place]
- {says: "(价格标签|价签|标签|贴纸)(撕掉|去掉|p掉|揭掉|撕了)", means: 标签贴纸去掉, never: [keep]}
- {says: "(别人家|别家|别人|人家|同行|原来|厂家|供应商)的(logo|商标|标志)", means: 商标}
- says: (产品|商品|主体|东西|人|头|<goods>)(别|不要|不能)[被|给](切|裁|剪)(到|掉|没|了)
  means: 不要裁到主体
  despite: [goods]
- {says: "[只][把]背景(弄|搞|处理|修|清理|清)[得]干净", means: 背景换成白色, never: [person]}
- says: 背景[太|有点|很|比较](花|花哨|抢眼|抢|复杂|碍眼)[了] [;] [弱化|淡化|虚化|处理][一下|下|一点]
  means: 背景虚化
- says: ^ […](有|全是|都是|好多|有好多|粘了|沾了)<dirt> [; 修一下|; 处理一下|; 清理一下] $
  means: 去掉<dirt>
  any_topic: true
- {says: "^ […](有|全是|都是|好多|有好多)(灰尘|划痕|霉点|脏点) $", means: 去掉灰尘, any_topic: true}
- says: (把手|袖子|边角|头顶|脚|<part>)(别|不要|不能)[被|给](切|裁|剪)(到|掉|没)[了]
  means: 不要裁到主体
  despite: [part]
- {says: "<color>(背景|底)要<color>", means: 背景要<color>}
- {says: "棚拍效果", means: 换白底，加阴影}
- {says: "(做|出|要|来|给)[个|一个|一张|成]透明(背景|底)的<format>", means: 透明背景，存成<format>}
- {says: "(背景|其他地方|别的地方)(不用管|不管|不用动|不用调|不需要)", means: 背景不要动}
- {says: "^ […]有[…的](反光|眩光|光斑) $", means: 去掉反光, any_topic: true}
- {says: "^ …(后面|背后|以外|之外)[的][都|全|全部](虚化|模糊|虚)[掉]", means: 背景虚化, any_topic: true}
- {says: "(商品|产品|主体|东西)本身", means: 商品}
- says: ^ […](有|多了)[根|条|只|辆|块|片|堆|个|艘|台]… ; (不想要|不要了|不需要|碍事|给我抹了|给我去了|抹了|擦了|去了) $
  means: 去掉… …
- says: '[把](边上|四周|周围|旁边)[的][多余的]…(裁了|裁掉|切掉|剪掉|切了) $'
  means: 裁掉四周空白
  despite: [thing, goods]
  never: [person]
- {says: "(别|不要|不能)把…(切|裁|剪)(了|掉|到|没) $", means: 不要裁到主体, despite: [thing, goods, part]}
- says: ^ …(挡镜头|挡住镜头|露出来|入镜)了 ; (修掉|去掉|p掉) $
  means: 去掉…
  despite: [thing]
- says: ^ […](有|带|带着)[一圈|多余的]…(边框|黑边|白边|透明边|透明区) ; [帮我|自动](切掉|裁掉|去掉) $
  means: 裁掉四周空白
  any_topic: true
  despite: [cannot]
- {says: "^ …(都|全)不要 $", means: 去掉…, needs: [thing], never: [region, format]}

# Light and colour.
- {says: "白平衡[帮我|给我](校|调|修|正|纠正|矫)[正|准][一下|下], (改|调|弄)[得|成]中性[一点|点|些]", means: 校正白平衡}
- says: (颜色|色彩)[帮我|给我](校|矫|纠)[正|准][一下|下], (只|就)(调|改|修)[一下|下](颜色|色彩|色调) $
  means: 校正颜色
- says: >-
    (衣服|产品|商品|东西|实物|宝贝|<goods>)[的][颜色](拍出来|拍得|拍的|看着|看起来|在照片里)[有点|有些|都|很](偏|发|
    泛)<hue>, ^ [<occasion>][现场|室内|屋里|店里|仓库|酒店]灯光[太|很|有点|偏|发]<hue>[了]
  means: 颜色偏<hue>
- {says: "(欠曝|暗|欠)[了][大概|差不多|大约]<stops>", means: 曝光加<stops>}
- {says: "(过曝|亮|曝)了[大概|差不多|大约]<stops>", means: 曝光减<stops>}
- {says: "(颜色|色彩)[更|再][调|弄][得](好看|漂亮|舒服|讨喜)", means: 颜色鲜艳}
- says: >-
    (没什么|没啥|没有|不够)(精神|生气|活力|食欲), (没生气|没有生气|死气沉沉|没活力|不够吸引人|不吸引人|不够抓眼|不出彩)
  means: 不够鲜艳
- {says: "(字|文字|logo|标志)[都|全](是反的|反了|反过来了|镜像了)", means: 水平翻转}
- says: (像素|分辨率)(太|有点|很|比较|不够)(低|高|小)[了]
  means: 放大
  never: [down, bytes]
  only_with: [super_resolution]
- says: (边缘|边|边上)[要|抠得|弄得|处理得](干净|利落|自然|细致|光滑)[点|一点|些]
  means: 抠图
  only_with: [remove_background]
- {says: "(别|不要)(显得|看着|看起来)(飘|假|悬空|浮着|像贴上去的)", means: 加阴影, only_with: [shadow_add]}
- {says: "[要](温柔|柔和|淡雅|清新|干净|高级)[一点|点|些]的[那种]", means: 就行, only_with: [replace_background]}
- says: (别|不要|不能)(挡住|遮住|挡到|盖住|遮挡|挡着|压住|压到)(产品|商品|主体|人|脸|人物|宝贝|画面|内容)
  means: 放右下角
  only_with: [text_add, composite]
  never: [place]
- says: >-
    ^ […](灯|灯光|光线|光)[有点|太|很](偏冷|偏蓝|太冷|太蓝) $
  means: 太冷了
- says: >-
    ^ […](灯|灯光|光线|光)[有点|太|很](偏暖|偏黄|太暖|太黄|发黄) $
  means: 太黄了
- says: '[<hue>|颜色]比(实物|实际|真的|原来|本来)(艳|鲜艳|浓|鲜)[太多|很多|好多|不少][了]'
  means: 颜色太艳了
  despite: [color]
- {says: "[<hue>|颜色]比(实物|实际|真的|本来)(暗|深)[太多|很多|好多|不少][了]", means: 太暗了, despite: [color]}
- {says: "[<hue>|颜色]比(实物|实际|真的|本来)(淡|浅)[太多|很多|好多|不少][了]", means: 颜色太淡了, despite: [color]}
- {says: "[图|图片|照片]比(实物|实际|真的)亮[太多|很多|好多|不少][了]", means: 太亮了}
- {says: "(黑色|黑位|黑场)[再](压实|压死|压深|压黑|沉下去|压一压|压下去)", means: 暗部压暗}
- {says: "[…的](高光|亮部)[都|已经](没|没有|丢了|丢|看不到)(细节|层次)[了]", means: 高光过曝, despite: [goods]}
- says: (暗部|阴影)[都|已经](没|没有|丢了|丢|看不到)(细节|层次)[了], (黑色|黑位|黑场)(提起来|抬起来|提一提|抬一抬)
  means: 暗部提亮
- {says: "(焦点|焦|对焦)(没|没有)对(实|准|上|好)", means: 失焦}
- {says: "清透, 干净通透, 透亮干净", means: 调亮，通透}
- {says: "[有|要有|更有](情绪感|氛围感|故事感)", means: 情绪风格}
- {says: "(雪|白墙|白色|白衣服|婚纱)[拍出来|看着|看起来](是灰的|发灰|偏灰|不够白|灰灰的), 调浅调亮", means: 调亮}
- {says: "(颜色|色彩)[都](掉没|掉光|褪没|褪光|掉|褪|退)了", means: 褪色}
- {says: "(在|用)[…](看着|看起来|显示|看)[有点|很|特别|太](糊|模糊|虚)", means: 放大, only_with: [super_resolution]}
- {says: "(别|不要)(那么|这么|太)(死板|呆板|沉闷|单调)", means: 鲜艳一点}
- {says: "(提|加|增加|多|来)[点|些|一点](气色|血色)", means: 肤色红润一点}
- says: (去|祛|除|减)[一下|下|点](油光|油|出油), (脸|脸上|皮肤|额头|鼻子)[有点|太|很|比较](油|油光|反光|出油|粗糙)[了]
  means: 磨皮
- says: (光线|光|灯光|打光)(不太|不是很|不怎么|很不|不够)(均匀|匀|好|理想)
  means: 光线不均匀
  only_with: [auto_enhance]
- {says: "(光线|光|灯光|打光)(不太|不是很|不怎么|很不|不够)(均匀|匀|理想)", means: 光线不均匀}
- {says: "(暗部|阴影|暗处|天空|背景)[里|的|里的](噪点|杂色|颗粒)[很多|好多|太多|很重|明显]", means: 降噪}
- {says: "(肤色|皮肤)[要](通透|干净|透亮|白净|细腻)[干净|通透|一点|点]", means: 美颜}
- says: >-
    [她|他|客户|客人](不想|不喜欢|不要|不希望)[要](磨|修|p)[得](太假|太过|太狠|太明显),
    (别|不要)[有][太重的](涂抹感|塑料感|油画感)[太重|太强]
  means: 不要太假
- {says: "暗角[要](轻|淡|弱|浅)(一点|点|些) [;] [别太重|不要太重|别太明显|不要太明显]", means: 加一点暗角}
- says: 除[了](产品|商品|主体)[以外|之外][;][其他|其它|其余|别的][的][地方|部分]
  means: 背景
  needs: [color|transparent]
- {says: "(放大|变大|弄大)[又|但|但是|还|而且](不糊|不模糊|不变糊|别糊|不失真|保持清晰)", means: 超分辨率放大}
- says: (鞋头|车头|头|脸|把手|壶嘴|开口|<goods>)[要|得|统一|都](朝|向|冲)(左|右)[边]
  means: 水平翻转
  only_with: [rotate_flip flip]
  despite: [goods]
- {says: "(冷冰冰|冷清清|冷飕飕|惨兮兮)[的]", means: 太冷}
- {says: "[<goods>|产品][的]颜色(不够|不太|不是很|不)(正|准|对|真实)", means: 颜色不准, despite: [goods]}
- says: '[食物|菜|菜品|水果|<goods>](看起来|看着|拍得|拍出来)(不新鲜|没食欲|不好吃|不诱人)'
  means: 不够鲜艳
  despite: [goods]
- {says: "有冲击力的黑白, 硬朗的黑白", means: 黑白，高对比}
- {says: "(褪色|做旧)[一点|点|些] [; 像老胶片|; 像老照片]", means: 复古胶片感}
- {says: "[raw|原片](直出|原片)", means: 照片, needs: [too|state]}
- {says: "[新娘|新郎|人物|模特|客人]的(特写|脸|皮肤)(稍微|轻微|简单)磨[个|一下|下]皮", means: 稍微磨皮}
- {says: "[更]有(戏剧性|张力|冲击力)", means: 对比度高}
- {says: "(黄昏|夕阳|傍晚|日落)[那种|那样|时候|的][暖暖的|金色的|温暖的](光|光线|感觉|色调|氛围)", means: 黄金时刻}
- {says: "色温(加|提高|调高|升高|增加)<unknown>", means: 暖一点}
- {says: "色温(减|降低|调低|降|减少)<unknown>", means: 冷一点}
- {says: "(裁|剪|构图)[得](紧凑|饱满)[一点|点|些|一些]", means: 主体放大}
- {says: "[更](吸引人|抓眼球|吸睛|醒目|亮眼)", means: 鲜艳, never: [quote]}
- {says: "[看起来|看着]像[是]一个(系列|套系|批次|风格)[的], [曝光|色调|颜色|亮度](拉齐|对齐|找齐)", means: 统一色调}
- {says: "(不够|不|没有)(闪|闪亮|有光泽|亮闪闪)", means: 对比度不够，锐化}
- {says: "(对比|对比度|反差)[要](柔和|柔|软)", means: 对比度低}
- {says: "[再|更](压抑|阴郁|深沉|低沉)", means: 暗}
- {says: "(恢复|找回|还原|补回)[一下|下]颜色", means: 修复, only_with: [image_restore]}
- {says: "(脸|人脸|人|人物)[都]在(阴影|暗处|背光处)[里|中]", means: 脸太暗}
- {says: "(柯达|富士|爱克发|乐凯|kodak|fuji)[金|gold|portra|炮塔][<number>|<pixels>]", means: 胶片}
- {says: "(不够|不)透 $", means: 不通透}
- {says: "(梦幻|仙气|唯美|朦胧美)", means: 柔和}
- {says: "(不小心|手滑|搞错了)", means: 给我}
- {says: "(脸|脸部|面部|人脸)(压|收|降)[一下|下][一点|点|些] $", means: 脸部压暗一点}
- {says: "(图片|照片|图)[都|全部]变灰, (变|做成|改成)灰色的 $", means: 转成灰度, never: [goods]}
- {says: "(饱和度|饱和)(拉|调|降|设|给)(到|成|为)(0|零|最低)", means: 转成灰度}
- {says: "(曲线|拉)[拉][个|条|一个]s[型|形][曲线]", means: 提高对比度}
- {says: "(要|得)暖(要|又)柔和", means: 暖一点，柔和一点}
- {says: "[加|来|要][点|些](立体感|层次感) $", means: 增加立体感}
- {says: "[图|图片|照片]又暗又灰", means: 太暗了，发灰}

# Colours, scenes and sizes.
- {says: "(同一款|同款|这款|这件)…再(出|做|来)[一]个", means: 把…换成}
- says: 三种底色都(来|出|要|做)[一份|一张|一版], (两|三|几)(种|个)底色[各|都][来|出|要|做][一份|一张|一版]
  means: 底
- says: >-
    ^ [把](产品|商品|它|<goods>)(放|摆|p|合成)(到|在)…(的场景|场景|的背景|的环境)[里|中|上] $,
    ^ [把](产品|商品|它|<goods>)(放|摆)(到|在)…上 $
  means: 背景换成…
  never: [quote, place, color]
- {says: "[这批|这些](货|产品|商品|新品|宝贝)[要|准备|得](上|上架|上到|发到|传到)", means: 上架}
- {says: "(店铺|品牌|我的|我们的|防盗|版权|文字)水印", means: 水印}
- says: (商品|产品)(列表|详情|展示|分类)[页]图, (分享|列表|封面|预览|推广|活动|宣传|海报|轮播|卡片|横幅|背景|缩略)图[片]
  means: 图片
  needs: [width_height|ratio|pixels|bytes|format]
- {says: "[<occasion>][的](logo|图标|icon|banner)[都|全部|全|统一](转|改|换|裁|缩|压|做)", means: 图片都转}
- {says: "文件名[里|中|后面|后|上](带上|加上|带|加|写上|标上|包含)(宽高|尺寸|分辨率|长宽)", means: 文件名加后缀尺寸}
- {says: "文件名(前面|前|开头)[统一|都|全部](加上|加个|加)…, 文件名[都]以…开头", means: 文件名加前缀…}
- says: 文件名(后面|后|末尾|结尾)[统一|都|全部](加上|加个|加)…, 文件名[里|中|后面](带|带上|带个)…, 文件名[都]以…结尾
  means: 文件名加后缀…
- says: 从001开始[按顺序|依次|顺序](编号|命名|排|排序), (文件|图片|照片)[都]按(顺序|序号)(编号|排|命名)
  means: 按序号重命名
- says: 按[照](他们|它们|人家|那边|平台|官方|对方)的(要求|规范|标准|规格|规定|尺寸)[来|弄好|做|弄|处理|改]
  means: 按要求
- {says: "(这个|这款|这件|这双|这条)…要<color>", means: 把…换成<color>, never: [region]}
- {says: "[产品|商品|主体|东西](别|不要|不能)(顶|贴|挨|靠)[到|着](边|边上|边缘)", means: 不要贴边}
- {says: "[产品|商品|主体]大小[要|都](一样|一致|统一)", means: 产品大小一致, only_with: [smart_crop]}
- says: >-
    (裁|剪|拉|切)[得](近|紧)[一点|点|些|一些],
    (围着|围绕|贴着|沿着|按着)(产品|商品|主体)(裁|剪|切)[得][紧|近][一点|点|些]
  means: 主体放大
- {says: "(瘦个身|瘦瘦身|瘦身|减减肥|减肥|瘦一下身)", means: 压缩体积, never: [person, region], needs: [photo]}
- {says: "(一倍图|1倍图)[和|、|跟](二倍图|两倍图|2倍图)", means: 两种宽度}
- {says: "(二倍图|两倍图|2倍图)", means: 放大两倍, never: [pixels]}
- says: '[<occasion>|页脚|页头|底部|顶部][的](logo|图标|icon)[都|全部|全|统一](变|转|改|换|弄)成灰[色|度]'
  means: 转成灰度
- {says: "(变|转|改|弄)成灰色 $", means: 转成灰度, never: [goods, region, thing]}
- {says: "(背景|底)[是]透明的(那些|那几张|图|图片)", means: 透明图}
- {says: "(去掉|p掉|删掉|修掉)… ; 只(留|保留|留下|要)… $", means: 去掉…除了…, needs: [person]}
- {says: "(客户|甲方|老板|客人|新娘|领导|运营|她|他)(想要|希望|要求|喜欢|说要|想让)", means: 要}
- says: ^ [<goods>|<thing>|产品|人|主体](后面|背后|身后)[都](虚化|模糊|虚掉)
  means: 背景虚化
  despite: [goods, thing]
- {says: "^ [想|给我|我想]看看…的(效果|样子) $, ^ [想|给我|我想]看看… $", means: 换成…, needs: [color], never: [region]}
- says: ^ [这|这个|这把|这件|这款|这双|这条|这只]<goods>[给我|想]看看…[的效果|的样子] $
  means: <goods>换成…
  needs: [color]
- {says: "[想]看看[这件|这个|这款|这双|这条]<goods>的", means: <goods>换成, needs: [color]}
- {says: "黑白灰", means: 黑色、白色、灰色}
- says: >-
    (让|使)[图片|图|页面|网页]加载[得][更]快[一点|点|些], (手机|移动端|网页)[上]加载[太|很](大|慢)[了],
    (针对|为|给)(手机端|移动端|手机|网页端|h 5)优化[一下]
  means: 网页优化
- {says: "(exif|元数据|拍摄信息)(什么的|之类的|啥的|这些|那些)", means: exif}
- {says: "(降|降低|调低|提|提高|升)到<dpi>", means: <dpi>}
- says: (肉眼|看起来|看着|画质|视觉上)[基本|几乎|尽量](看不出|没|没有|无)[什么|太大|明显](区别|差别|变化|损失|差异)
  means: 不要损失画质
- {says: "(网络|网页|网上|预览|手机)[上][用|看]的(小图|版本|图)", means: 图片, needs: [make]}
- {says: "[图|图片|照片](好|太|很|特别|有点)小[了]", means: 放大, only_with: [super_resolution]}
- {says: "; (其他|其它|别的|其余|剩下)[的][都](不用|不要|不需要|不必|算了) $", means: ，其他不变, never: [transparent]}
- says: '[把](分辨率|像素|清晰度)(降低|调低|弄低|降下来)[一点|点|些]'
  means: 长边1000
  never: [pixels, dpi, percent, number]
- {says: "(位置|地点)[信息](去掉|删掉|删了|清掉|不要)", means: 去掉定位, only_with: [output metadata]}
- says: (效果|画面|样子|观感)(不要|别|不能|不)(变|变差|受影响), (别|不要)太(难看|糊|模糊|差)
  means: 不要损失画质
  only_with: [output]
- {says: "透明[的部分|部分][要](保留|留着|别丢)", means: 保留透明}
- {says: "(宽高|长宽|尺寸)[各|都](减半|缩一半|缩小一半)", means: 缩小一半}
- {says: "(手机端|移动端|电脑端|pc端|桌面端|平板)[要|用|是]", means: 一版, needs: [pixels|width_height|ratio]}
- {says: "一圈<color>[的](细线|线|细边)", means: <color>细边框}
- {says: "(模糊|虚化)[的]小图", means: 模糊，宽40像素, never: [pixels]}
- {says: "^ [再|弄|改]小[一点|点|些] ;", means: ，, only_with: [crop_resize, output max_bytes]}
- {says: "(logo|图标|icon)(转|改|换|变|弄)成<color>[的]", means: 换成<color>}
- {says: "改名为", means: 重命名成}
- says: (exif|元数据|拍摄信息)[都](去掉|删掉|清掉|删除)[;][但是|但|不过](版权|作者)[信息](保留|留着|要留)
  means: 保留版权信息
- {says: "(体积|大小)(压下来|降下来|减下来|压一压)", means: 压缩体积}
- {says: "<bytes>上下", means: <bytes>左右}
- {says: "(任意|任何|每)[一]边", means: 长边}
- {says: "(放到|放在|放进)<width_height>的<color>(画布|底|背景)[上|里]", means: 补边到<width_height>，补<color>}
- {says: "(实际|页面上|网页上)[只](显示|展示|用到)[只有|才|就]<pixels>宽", means: 缩到<pixels>宽}
- {says: "的透明[通道|部分|背景](去掉|不要)", means: 去掉透明通道, needs: [format]}
- says: >-
    (网址|网站|链接|域名|电话|微信号|店名)<quote>, [我的|我们的](小红书|抖音|微博|微信|ins|淘宝)(号|账号|id|名字)<quote>
  means: 文字<quote>
- {says: "(苹果的|苹果|手机的|用户传的|用户上传的)heic[格式]", means: heic}
- {says: "<format>格式[的]", means: <format>}
- {says: "(噪点|杂色)(很多|好多|太多|特别多|比较多)", means: 降噪}
- {says: "(上限|限制|最大|最多)是<pixels>", means: 不超过<pixels>}
- {says: "(上限|限制|最大|最多)是<bytes>", means: 不超过<bytes>}
- {says: "(相框|相纸|画框|坑位|容器|模板)是<width_height>[的]", means: 裁成<width_height>}
- {says: "(改|调|做|弄|裁)成(合适|适合|正确|规定|要求|标准|对应)的(尺寸|大小|规格|比例)", means: 尺寸符合要求}
- {says: "(颜色|色彩)[要](调|弄|修|做)[得|成](跟|和|与)实物(一样|一致|接近|差不多)", means: 还原实物颜色}
- {says: "(深色|暗色)(背景|底)", means: 深灰色背景, never: [closes_reason]}
- {says: "(浅色|淡色)(背景|底)", means: 浅灰色背景}
- {says: "^ 白[色][的]<goods>[拍出来|拍得|看着][有点|都](发灰|偏灰|不够白|灰灰的)", means: 太暗了, despite: [goods]}
- {says: "[把](底部|下面|底下|下方)的(水印|文字|字|日期|logo)(裁掉|切掉|剪掉)", means: 下面裁掉10%}
- {says: "[把](顶部|上面|顶上|上方)的(水印|文字|字|日期|logo)(裁掉|切掉|剪掉)", means: 上面裁掉10%}
- says: >-
    (多余|空白|没用)的(部分|地方)[都](裁掉|切掉|剪掉|去掉|裁了), 按内容(裁剪|裁|裁切),
    (图标|logo|图片|图)的(留白|空白|白边|边距)(去掉|裁掉|去了), (空白|多余|透明)[的]边缘[都](裁掉|切掉|去掉)
  means: 裁掉四周空白
- {says: "<width_height>的(照片|相片)", means: <width_height>}
- {says: "欠曝[了]<stops>", means: 曝光加<stops>}
- {says: "文件名[里|中|后面|后](加上|带上|加|带)(拍摄日期|日期|拍摄时间)", means: 文件名加后缀日期}
- {says: "(四周|上下左右|每边)[的](边距|留白|空白)[要|都](一样|相同|一致|相等)", means: 留白均匀}
- {says: "[…的](高光|亮部)[都|有点](过曝|溢出|爆|太亮)[了]", means: 高光过曝, despite: [goods]}
- {says: "(高iso|iso太高|iso高|高感光度)[拍的][;]", means: 高感, needs: [unknown]}
- {says: "^ […]有[一|几][道|条|个|些](折痕|划痕|裂痕|裂纹|霉斑)", means: 修复折痕, any_topic: true}
- {says: "(棕褐色调|棕褐色|深褐色调|怀旧棕)", means: sepia}
- {says: "(别|不要)(增加|带出|出现|引入|放大)(噪点|杂色|白边)", means: 不要太假}
- {says: "(文件名|名字)(不要变|别变|不要动|别动|不动|保持原样|照旧)", means: 文件名不变}
- says: ; (多余的|多出来的|超出的|多的)[部分](裁掉|切掉|剪掉) $
  means: ，填满
  only_with: [crop_resize width height]
- {says: "(生成|做|出)响应式的[几个|多个|各种|一套](尺寸|宽度|图)", means: 响应式图片}
- {says: "[四个角|四角|边角](做|弄|改)成透明[的]圆角", means: 加圆角}
- {says: "; (边上|两边|四周|空的地方|补的地方)[用|是|要]透明[的] $", means: 就行, only_with: [crop_resize mode=pad]}
- {says: "(锯齿感|锯齿|马赛克感|像素感|颗粒块)[太|很|有点](强|重|明显|严重)[了]", means: 超分辨率放大}
- {says: "(宽度|高度|宽高)(不变|不要变|别变)", means: "尺寸不变，"}
- {says: "(同样|一样|相同)的(构图|取景), (裁|剪|弄|做)[得|成]一样[大]", means: 构图统一}
- {says: "^ …太多了 ; [能|可以|帮我][都|全](去掉|p掉|删掉|清掉|去了) $", means: 去掉…, needs: [thing]}
- says: (调|弄|修)[得|成][看起来|看着](一样|差不多|一致), [整个|全]店[的][图|图片](风格|色调)[要|得](统一|一致)
  means: 统一色调
- {says: "裁[一下|下] [;] 让…[在](居中|正中间|中间|正中)", means: 主体居中, any_topic: true}
- {says: "^ [我们|我][店|店铺|网站|家]的(图|图片|主图)[都](是|用|要)<ratio>[的] $", means: 裁成<ratio>}
- {says: "(暖|冷|柔和|干净|高级)一点的<color>", means: <color>}
- {says: "[产品|商品|主体](上面|上方|下面|两边|四周|旁边|周围)(空|留白|空白)[得]太多了", means: 留白太多}
- {says: "[把]<dirt>(修|处理|清理|弄)[一]下", means: 去掉<dirt>}
- {says: "(整体|效果|颜色)太过了", means: 颜色太艳了, never: [region]}
- {says: "<date>拍的(去掉|删掉|清掉|删除)", means: "<date>拍的照片：去掉"}
- {says: "[的时候|时](文件日期|文件时间|修改时间)(别变|不要变|不变)", means: ，文件日期不变}
- {says: "(把|让)颜色(找|救|恢复|还原)回来", means: 修复}
- {says: "[再|另外](留|出|存|要)一份<format>[兜底|备用|做兼容]", means: 和<format>, only_with: [output format]}
- {says: "(脸|人脸|头)[要]在(中间|正中|正中间)", means: 人脸居中}
- {says: "渐进式加载的", means: 渐进式}
- says: '[把]透明[的]<format>(铺|垫|加|填)[个|上|一层]<color>底[再]转[成]<format>'
  means: <format>转<format>，透明部分填<color>
- {says: "颜色(修|调|校)[一]下", means: 校正颜色}
- {says: "(高光|亮部)[要](柔和|柔)", means: 高光压低}
- says: '[她|他](脸上|额头上|鼻子上)[有点|有些|太](反光|油光|出油), [给][她|他|模特|人物]磨[个|一下|下]皮'
  means: 磨皮
- {says: "<pixels>的(模糊|虚化)[的](占位图|小图|预览图)", means: <pixels>，模糊}
- {says: "<color>(圆形|圆)的<quote>", means: <color>圆形标签<quote>}
- {says: "[<goods>][拍得|拍出来]比(实际|实物|真的)[更]偏<hue>", means: 颜色偏<hue>, despite: [goods]}
- {says: "让…(看得|看着|显得)更(清楚|清晰|明显)", means: 锐化, any_topic: true, never: [color, quote]}
- {says: "(前景|人|主体|人物|地面)比(天空|背景|后面)暗[太多|很多|好多][了]", means: 主体太暗了}
- {says: "暗部加<number>", means: 暗部提高<number>}
- {says: "[<goods>|产品|主体](后面|背后)加[个|一个]…渐变[背景]", means: 背景换成…渐变, despite: [goods]}
- {says: "(尺码|价格|条码|防伪)贴(去掉|撕掉|p掉|揭掉)", means: 贴纸去掉}
- {says: "黑色(褪|灰|淡)[一点|点|些]", means: 哑光}
- says: (加|加上|加个|写|写上|写个|打上|印上|标上|标个|换上|盖个|配上)…<quote>
  means: 加<quote>
  never: [color, badge]
  despite: [caption]
- says: (加|加上|加个|放|放上|挂|挂上|贴|贴上|带|带上|叠)…<image_file>
  means: 加<image_file>
  never: [region, color]
  despite: [part, caption]
- says: '[把]…<image_file>(放|贴|加|挂|叠|套)[在|到]'
  means: 加<image_file>放在
  never: [region, color, only, except]
  despite: [part, caption]
  needs: [place]
- {says: "(后面|墙|背景纸|背景布)[直接](换|改|弄)成[干净的]<color>", means: 背景换成<color>}
- says: >-
    (空白|空白处|空的地方|两边|上下|多出来的地方)[用](填|补|铺)[成|上]<color>,
    (不够|空|多余|空出来)的[地方](补|填)<color>
  means: 用<color>填充
- {says: "(搞|弄|做|出|来)[个|一个|成]<times>[的|图]", means: 放大<times>}
- {says: "(加|围|包)[上]一圈<color> $", means: 加<color>边框}
- {says: "(宽高|长宽|宽和高)都(缩|缩小|缩放)到", means: 缩小到}
- {says: "(透明背景|透明的地方|透明部分|透明区域)(铺|填|给|补)[成|上]<color>", means: 透明部分填<color>}
- {says: "<pixels>方 $", means: <pixels>见方}
- {says: "(把|将)(后面|背后)[都](糊掉|虚掉|弄糊|弄虚)", means: 背景虚化}
- {says: "(两边|左右|上下)补(黑|黑边|黑色)", means: 用黑色填充}
- {says: "^ [<thing>|<goods>|<noun>|菜|鸟|花](放|摆)[在](中间|正中|正中间) $", means: 主体居中, despite: [thing, goods]}
- {says: "<code>(这个|这种|那个|那种)<hue>, 品牌<hue> <code>, 品牌色 <code>", means: <code>}
- {says: "(原图|原来|现在)[是]<_ratio> ; (改|换|转|裁)(成|为|到)<ratio>", means: 裁成<ratio>, despite: [ratio]}
- {says: "(不够|空|多余|空出来)的[地方]补白, 上下补 $", means: 补白边}
- {says: "(输出名|名字|命名)[里](带上|加上|带)", means: 文件名加}

# A thing is told of, and then has to go.
- says: >-
    ^ …[是|很|太|有点](多余的|误入的|碍事|乱入的|不要的|不该有的|穿帮的|路过的|挡着了) ; [帮我|给我|麻烦][把它](去掉|去了|p掉|
    修掉|删掉|擦掉|抹掉|抹了|擦了|删了|弄掉) $
  means: 去掉…
- {says: "^ …<thing>不要 $", means: 去掉…<thing>, needs: [adjective|place], never: [region, part, goods]}
- {says: "(里|中|上)露出来的", means: 里的, needs: [remove]}
- {says: "<thing>抠掉", means: <thing>去掉, never: [region, goods, person]}
- says: >-
    ^ […](四周|周围|边上|外面)[的|有][一圈|多余的][白色|黑色](空白|白边|黑边|透明像素|透明区域)[;][帮我|都][自动](裁了|裁掉|裁干净|裁紧|
    不要|去掉|切掉), ^ […](带了|带着|多了|有)[一圈](空白画布|空白边|白边|黑边|透明边) ; [帮我](去掉|裁掉|切掉|裁了)
  means: 裁掉四周空白
  any_topic: true
  despite: [cannot]

# What is to stay.
- {says: "(别|不要|不能|不许|千万别)[给我|被](删|删了|删掉|清掉|去掉|抹掉|弄没|弄丢)[了] $", means: 保留, never: [region, thing, goods]}
- {says: "(别|不要|不能)(变|改|丢)", means: 保留, needs: [embedded]}
- {says: "(别|不要|不想)(让|被)(人|别人|同行|买家|客户|网友)(看出|看到|知道|查到)… [; 清掉|; 删掉|; 去掉] $", means: 去掉…, needs: [embedded]}
- {says: "<part>(和|跟|、)<part>[都](别变色|不要变|别变|不变|别动|不要动|保持原色|保持不变)", means: <part>不要动，<part>不要动}
- {says: "(保持|维持)黑白 $, 原(文件名|名)保留", means: 其他不变, only_with: [image_restore, output name]}
- {says: "; (别|不要)切 $", means: ，不要裁剪}
- {says: "^ [只]留[个|下|着](产品|商品|主体) $", means: 只留主体}

# Words that only tie a value to its clause.
- {says: "^ (都是|全是|一律是|都用|全用)", means: 都要, needs: [format|color|pixels|ratio|width_height]}
- {says: "(宽度|高度|长边|短边|尺寸|比例|格式)[都](是|为)", means: 要, needs: [format|ratio|width_height]}
- {says: "(这几个|这几张|那几个)<format>", means: <format>}
- {says: "<format>[批量|全部|都](出|导|导出)<format>", means: <format>转成<format>}
- {says: "; (按|照)[着](这个|它|这样)(出|来|做|弄|裁|导) $", means: ，就行, only_with: [crop_resize]}
- {says: "; [按][这](两|三|四|五|几)(个|种|档)(宽度|尺寸)[各][导|出|来][一份|一张|一版] $", means: 宽, only_with: [crop_resize]}
- {says: "(图|图片|照片)减半 $", means: 图片缩小一半}
- {says: "(<pixels>|<width_height>)(高清|预览|大图|小图)版", means: 一版<pixels><width_height>}
- {says: "^ (修|改|裁|压|转|抠|调|弄)(完|好)[了|后|以后|之后]", means: 然后, never: [state]}
- {says: "的几张", means: 的图片, needs: [subset]}
- {says: "(其他|其它|别的)(形状|格式|尺寸|比例)[的][都](不处理|不动|不用动|不用管|别动|跳过) $", means: 其他不变}
- {says: "; (开|提|拉)[一|一点|一些|点|些]点 $, ; 开(一点|一些|点) $", means: ，就行, only_with: [brightness_contrast shadows]}
- {says: "(竖版|横版|方形)比例", means: 尺寸, needs: [recipe|recipe_hint]}
- {says: "^ [这把|这个|这件|这款|这双|这条]<goods>[能不能|可以|想](看下|看看|看一下)<color>[的](长啥样|什么样|的效果|效果)", means: <goods>换成<color>}
- {says: "用(黑条|黑块|黑框|色块)(遮住|盖住|挡住|遮掉)", means: 涂黑}
- {says: "(写|放|打|加)在(图片|照片|图|画面)<place>", means: 写在<place>}
- {says: "^ 方图(不用管|不管|不动|不用动|跳过|不处理|别动) ;", means: "正方形的图跳过，"}
- {says: "按<times>(导出|输出|出图|保存)", means: 缩放到<times>}
- {says: "加宽<color>边", means: 加粗<color>边框}
- {says: "(描|勾|镶|围)一圈<color>[的](边|线)", means: 加<color>边框}
- {says: "(周围|四周|四边)留<percent>[的](空|白|空间)", means: 留<percent>边距}
- {says: "(加|扩|留)<pixels>(白色|透明)[的](外边距|边距|留白)", means: 留<pixels>边距}
- {says: "(垫|衬|铺)[个|上|一层]<color>底[再]转[成]<format>", means: 转成<format>，透明部分填<color>}
- {says: "(放|摆|p|合成)(到|在)<image_file>(上面|上|里|前面)", means: 背景换成<image_file>, needs: [goods|region], despite: [goods]}
- {says: "^ …(在|是)<image_file> ; (放|贴|加)[到|在]", means: 加<image_file>放在, any_topic: true, despite: [caption]}
- {says: "(棚拍|后面的|背后的)[的](白墙|墙|背景布)(换|改)成", means: 背景换成}
- {says: "(后面|背后|身后)(虚|糊)(一点|一些|点|些|掉)", means: 背景虚化}
- {says: "<goods>(那个|这个|的|上的)<color>(换|改)成<color>", means: <color><goods>换成<color>}
- {says: "[再](生成|出|做|来)[一]个<color>的 $", means: 换成<color>}
- {says: "(附件|文件|体积)(别|不要|不能)太大", means: 压缩一下}
- {says: "(瘦个身|瘦瘦身) $", means: 压缩一下, only_with: [output format]}
- {says: "; <color>字 $", means: ，<color>文字}
- {says: "(做|改|弄|变)成灰的", means: 转成灰度, never: [goods, region]}
- {says: "(名字|文件名)(改|换)成", means: 重命名成}

# The photos, by what they show or where they go. These count only if the clause then asks for something.
- says: (产品|商品|宝贝|东西|<goods>)(的照片|的图|的图片|图)
  means: 图片
  loose: true
  never: [only, except, remove, keep, not, add, change, both]
  despite: [goods, subset]
- says: (产品|商品|宝贝|东西|<goods>)
  means: 图片
  loose: true
  never: [only, except, remove, keep, not, add, change, both, percent]
  despite: [goods, subset]
- says: '[顶部|首页|页面|网站][的](头图|横幅|banner|封面|轮播图|大图)'
  means: 图片
  loose: true
  never: [only, except, remove, keep, not, subset_head]

- {says: "在不(影响|损失|降低)(观感|画质|清晰度|质量)的(前提|情况)下", means: 不要损失画质，}
- {says: "(带|有)(透明通道|透明度|alpha通道)的<format>", means: <format>, only_with: [remove_background]}

# Someone's report of a fault is the fault.
- says: ^ (买家|客户|客人|顾客|甲方|老板|领导|运营|同事|朋友|别人|大家|用户|设计|平台)[都|总|老|一直|又](说|嫌|反映|反馈|觉得|吐槽|提示)
  means: 请
  needs: [too|state|lack|closing]
# A noun that only says where a fault of the whole photo shows.
- {says: "^ …[都|有点](拍歪|拍斜|没拍正|没摆正|没放正)[了] $", means: 歪了, any_topic: true, despite: [goods]}
- {says: "^ <thing>(不想要|不需要|不要|用不着|多余)[了] ; [能|可以|帮我|给我]<remove> $", means: 去掉<thing>}
- {says: "^ …[里|上|中]有… ; [能|可以|帮我|给我|麻烦][都]<remove> $", means: 去掉…里的…, needs: [thing], never: [not]}
# 背景的 is elsewhere the place of a thing.
- {says: "(透明|无|没有|不带)背景的(图|图片|照片|版本|文件|素材)", means: 透明背景, needs: [wish|make|to]}
- {says: "<color>背景的(图|图片|照片|版本)", means: <color>背景, needs: [wish|make|to]}
- {says: "(以后|之后|后)再", means: ，再}
- {says: "(左右|左右两边|两侧|两边)[各|都](裁掉|切掉|剪掉|裁去|裁)<percent>", means: 左边右边裁掉<percent>}
- {says: "(上下|上下两边)[各|都](裁掉|切掉|剪掉|裁去|裁)<percent>", means: 顶部底部裁掉<percent>}
- {says: "; (超过|超出|大于这个|太大|比这大)的[就|再][等比|按比例](缩小|缩|缩放) $", means: ，只缩不放, only_with: [crop_resize]}
- {says: "(皮肤|脸|脸上|面部)[稍微|简单|轻轻](修|处理|p)[一]下", means: 稍微磨皮}
- {says: "[干净]通透的(色调|感觉|风格|效果)", means: 通透}
- {says: "^ (头发丝|发丝|头发|毛发|边缘|边上)[要|得](抠|处理|弄)[得](干净|细|仔细|自然)[一点|点|些] $", means: 抠图, only_with: [remove_background, replace_background]}
- {says: "(价格|售价)(写|写成|标|标成|是)<quote>", means: 加文字<quote>, never: [remove, from]}
- {says: "(水印|文字)(写|用|是|内容是)[我的|我们的](店名|名字|微信号|网址|品牌名|手机号|账号)[:]", means: "水印："}
- {says: "<place>[再|稍微]多(裁|切|剪)[掉][一点|一些|点|些]", means: <place>裁掉10%}
- {says: "[给产品|给商品|给它](换|改|做|弄|加|来|配)[成|上][个|一个]…[的]背景 $", means: 背景换成…, never: [color, transparent, not]}
- {says: "(模特|人物|他|她)(身上|穿|戴|拿|背|身上穿)[着]的<goods>", means: <goods>}
- {says: "; (上下|左右|两边|两侧)[用](补|填|留|加)(白|白边|白色) $", means: 补白边, only_with: [crop_resize aspect, crop_resize height]}
- {says: "的才(处理|改|弄|动|缩|压|转) ;", means: 的图片}
- {says: "<side>[分别|都]是", means: <side>, needs: [pixels]}

# After 这些 or 我的, an unlisted noun names all the photos, or their subject.
- says: (这些|这批|这组|这几张|我的|我们的|我家的)(<noun>|<unknown>)[<noun>|<unknown>|<goods>][的](照片|图片|图|照)
  means: 这些照片
  despite: [subset, goods]
  never: [only, except]
- says: ^ (这些|这批|这组)<noun>
  means: 这些照片
  loose: true
  never: [only, except, remove, keep, not]
# Who sets a size, and when the edit is due.
- says: ^ (<occasion>|<reason>|<noun>)[页面|平台|那边](要|要求|需要|规定)
  means: 要
  needs: [width_height|ratio|pixels|bytes|format]
- {says: "(上线|发布|上架|提交|交付|发给客户|发出去|分享)[之|以]前", means: 请, despite: [cannot, recipe_cue]}
# How the background is now, before what it is to be.
- {says: "[这个|那个](杂乱|乱糟糟|乱七八糟|难看|脏兮兮|原来|现在)的背景(换|改)成", means: 背景换成}
- says: ^ …太多了 ; [能不能|可不可以|可以|帮我|麻烦][都|全|全部]<remove> $
  means: 去掉…
  needs: [thing]
- {says: "(边上|四周|周围)留[一点点|一点|一些|点|些](空|白)", means: 留点边距}
- {says: "[一个]<ratio>的(和|跟|、)[一个]<ratio>的", means: 裁成<ratio>和<ratio>}
- {says: "<pixels>solid<color>", means: <pixels><color>边框}
- {says: "黄金比例", means: '1.618:1'}
- {says: "(加|做|用)[个|上]圆形(遮罩|蒙版)", means: 裁成圆形}
- {says: "保留(原始|原来的|原有)(尺寸|大小|分辨率)", means: 尺寸不变}
- {says: "^ 只(转|换|改)[一下|下|个]格式 ;", means: 请, only_with: [output format], despite: [only]}
- {says: "往(冷|冷色|冷色调|冷调)[那边|方向](靠|调|走|偏)", means: 冷一点}
- {says: "往(暖|暖色|暖色调|暖调)[那边|方向](靠|调|走|偏)", means: 暖一点}
- {says: "(光|光线|画面|影调)太平[了]", means: 对比度不够}
- {says: "[想要|要]有[点|些](明暗对比|层次|反差)", means: 对比度高一点}
- {says: "老电影[的](感觉|风格|味道|色调)", means: 复古}
- {says: "画风", means: 风格}
- {says: "(拍|照)(灰|闷)了", means: 发灰}
- {says: "的才(压缩|压)", means: 的图片压缩}
- {says: "; (正常|没问题|好)的[就](别碰|不动|别动|不用动|不用管|不管) $", means: ，其他不变}
- {says: "最长的[那]一[条]边", means: 长边}
- {says: "比例(保持原样|照旧|跟原来一样)", means: 比例不变}
- {says: "签[个|上]名", means: 署名}
- {says: "往…[那个|的]方向(调|靠|走)", means: 调成…}

# Openings and particles that ask for nothing.
- says: >-
    ^ [我][就][想](问|请问|问问|咨询|请教)[一下|下|你],
    ^ [你][帮我|帮忙](看|看看|瞅瞅|瞧瞧)[一下|下](能不能|可不可以|能否|有没有办法), 有没有可能, 能不能够,
    ^ (方不方便|方便不|好不好意思|不好意思|打扰一下|打扰了|劳烦|受累|烦劳|费心),
    ^ (那个|内个|这个|嗯那个|那啥|是这样|我的意思是|我意思是|我的需求是|需求是|简单说|简单来说|说白了|总的来说|要求不高|
    很简单) ;
  means: 请
- says: (不|没|么|嘛|呐|哒|滴|撒|噻|捏|咧|嘞|咩|喽|啰|咯|哩|哟|呦|嗷|昂|蛤|惹|鸭|叭|儿) $
  means: 吧
  never: [keep]
  loose: true
- says: >-
    就(完事儿|完事了|万事大吉|齐活儿|妥了|妥妥的|欧了|欧克|行啦|成啦|搞定了|大功告成|满足了|达标|够使|能用|能传|能过|
    能交差|阔以) $, 才(能过|能过审|能用|行|可以|合格|达标|传得上去|让传|给过) $,
    (看看|瞧瞧|瞅瞅|试试看|试一试|看一眼|看下) $, [再|然后](发|给|传|交给|返给|丢给|甩给)我 $
  means: 就行
  loose: true
  never: [only, except, subset]
- says: >-
    ^ (不用|不需要|不必|别|不要)(大修|精修|大改|大动|修太多|改太多|搞太复杂|弄太复杂|太费事|太麻烦) $,
    ^ (别的|其他|其它)[的][都](没要求|没啥要求|没什么要求|随意|随便|你看着办|不重要) $
  means: 其他不变

# "Very" and "too", as people say them.
- says: >-
    得(要死|吓人|可怕|可怜|够呛|夸张|过头|不像话|不得了|没法看|没眼看|不能看|看不下去|一塌糊涂|一批|发慌|有点过|
    有点过分|有点离谱|跟什么似的)[了] $
  means: 得很
- {says: "到(不行|爆|离谱|没法看|看不下去|家)[了] $", means: 得很, never: [remove]}
- {says: "(忒|未免太|实在是太|简直太|也太)", means: 太, needs: [closing]}
- {says: "(过火|过猛|用力过猛|下手太重|太冲|冲过头|超标|上头)[了] $", means: 过头了}
- says: (差点意思|差点儿意思|欠点火候|不太到位|不到位|不给力|跟不上|上不去|没到位|不太行)[了] $
  means: 不够
  never: [region, thing, goods]
- {says: "(一丢丢儿|一点儿点儿|一内内|一捏捏|丁点儿|一星半点|一小丢丢|那么一下下|意思意思)", means: 一点点}

# Verbs for up and down.
- says: >-
    (往上|向上|朝上|往高[了|里])(走|拽|扯|推|顶|拨|挪|提|拉|调|加|抬|给)[一走|走|一推|推|一提|提|一拉|拉|一调|调|一抬|
    抬]
  means: 提高
  never: [goods, place, quote, image_file, thing]
- says: >-
    (往下|向下|朝下|往低[了|里])(走|拽|扯|按|摁|拨|挪|压|拉|调|减|降|收|给)[一走|走|一压|压|一拉|拉|一调|调|一降|降|
    一收|收]
  means: 降低
  never: [goods, place, quote, image_file, thing]
- {says: "(怼|顶|推|拽|扯|拨|抬|涨|飙|拔)(上去|上来|起来|高)", means: 提高, never: [goods, place, thing]}
- {says: "(摁|按|拽|扯|拨|砍|削|撤|杀|刹)(下去|下来|低)", means: 降低, never: [goods, place, thing]}
- {says: "(砍|削|撤|扣|杀)[掉|去|个]<percent>", means: 降低<percent>, never: [place, photo, side, corner]}

# Verbs for removing.
- says: >-
    (抹|擦|删|修|涂|刮|铲|撕|揭|摘|拆|撤|挪|移|搬|拿|弄|搞|整|踢|赶|请|清|消|除|灭|剔|扫|扔|丢|甩|变|p)(掉|走|没|出去|
    出画面)[了], (摘|铲|拆|撕|揭|刮|灭|踢|扔)了 $,
    (抹一抹|擦一擦|删一删|除一除|扫一扫|清一清|消灭|铲除|根除|抹杀|隐形|隐身|蒸发|清场)
  means: 去掉
  needs: [thing|embedded|region|dirt]
  never: [not, isnt, keep, place, too]
- says: (抹|擦|删|修|涂|铲|撕|摘|拆|挪|搬|弄|搞|整|踢|赶|清|消|灭|p)(掉|走|没|出去|出画面)[了] $
  means: 去掉
  needs: [thing, adjective|place]
  never: [not, isnt, keep, too]
- says: ^ [我][不想|不希望|不要|别](看到|看见|出现|留着)… $
  means: 去掉…
  needs: [thing, not]
  never: [private, goods, region, subset]
- says: >-
    ^ …(看着|看起来|显得)[太|很|有点|好](碍眼|碍事|多余|闹心|膈应|扎眼|出戏|违和)[了] ; [帮我|给我|麻烦][把它]<remove> $
  means: 去掉…
  needs: [thing]
  despite: [remove]
- says: >-
    ^ …[太|很|有点|好](闹心|膈应|出戏|违和|抢戏|破坏画面|影响画面|影响美观|挡镜头)[了] ; [帮我|给我|
    麻烦][把它]<remove> $
  means: 去掉…
  needs: [thing]
  never: [region]
  despite: [remove]

# Hiding.
- says: >-
    <private>[可|都|千万](别|不要|不能|不想|不可以)(让|给|被)[人|别人|人家|外人|大家|网友|同行|买家](看见|看到|看清|
    看出来|认出来|认出|扫到|扫出来|识别) $, (别|不要|不能|不想|不可以|不方便)(露|露出|暴露|泄露|公开)<private> $,
    <private>[都](不能|不便|不方便|不可以|不宜|别|不要)(公开|外泄|外露|泄露|见人|暴露|露) $
  means: 遮住<private>

# Backgrounds and cut-outs.
- {says: "(背景|底色|底子|底)[给我|帮我|都|全](刷|涂|漂|洗|铺|染|抹|打|填|变|弄|整|搞)白[了]", means: 背景换成白色}
- {says: "(背景|底色|底子|底)[给我|帮我|都|全](刷|涂|染|抹|打|填|铺)黑[了]", means: 背景换成黑色}
- says: (雪白雪白|白白净净|白白|雪白|洁白|煞白|死白|净白|瓷白)[的]
  means: 纯白
  needs: [region, make|wish|change]
  never: [too, state, person]
- {says: "(255[的]纯白|纯白255|rgb[值]255[的][纯白|白]|255[的]白)[色]", means: 纯白}
- {says: "(背景|底)(镂空|掏空|清空|留空|挖空|挖掉|置空|透掉)", means: 去掉背景}
- says: >-
    (背景|后面|后景|后头)[给我|帮我|稍微](糊一糊|糊一下|虚一下|虚一虚|糊了它|柔一柔|化掉|化开),
    背景[太|有点|很|比较](抢戏|喧宾夺主|抢镜|抢眼|实|清楚|清晰)[了] [;] [给我|帮我](虚掉|虚化|虚一虚|糊掉|模糊)
  means: 背景虚化
- {says: "(过渡色|过渡效果|晕染色|由浅到深的颜色)", means: 渐变, needs: [color]}
- says: '[用|要](原图|照片|它|产品)(自带|本身|本来|自己)的(那个|那种)[影子|阴影]'
  means: 保留原来的影子
  only_with: [replace_background]
  needs: [wish|make]

# Light and colour.
- says: >-
    (黑色|黑位|黑场|暗部)(不够|不太|不)(扎实|实|沉|深|厚实|纯|黑),
    (黑色|黑位|黑场|暗部)[有点|太|很](发灰|发飘|飘|浮|发白)[了]
  means: 暗部压暗
- {says: "(高光|亮部)[有点|太|很](冲|顶|跳|扎眼|晃眼|抢|硬)[了]", means: 高光太亮}
- {says: "(绿油油|绿莹莹|绿幽幽|绿不拉几|绿了吧唧|惨绿|菜色)[的]", means: 偏绿, never: [thing, goods, wish, make]}
- {says: "(蓝幽幽|蓝汪汪|蓝哇哇|蓝不拉几|蓝了吧唧|青幽幽|铁青)[的]", means: 偏蓝, never: [thing, goods, wish, make]}
- {says: "(红彤彤|红通通|红不拉几|红了吧唧|通红|跟关公似的|像喝了酒)[的]", means: 偏红, never: [goods, wish, make]}
- says: >-
    ^ [<occasion>][里|里的|的][<noun>](灯|灯光|灯管|灯泡|led屏|屏幕|射灯|闪光灯|荧光灯|日光灯|路灯|玻璃|挡风玻璃|草地|
    树叶)(把|让|打得|照得|映得|弄得|搞得)[什么|画面|照片|人|脸|人脸|整个画面|东西][都][照|映|染|打|变][得|成][有点|
    都][偏|发|泛]<hue>[色][了] $
  means: 偏<hue>了
  despite: [color]
- says: ^ [<color>]<goods>[图|白底图][都](拍得|拍出来|看着|看起来|显得|照出来)[都|有点|有些|很](偏|发|泛)<hue>[了]
  means: 颜色偏<hue>
  despite: [goods, color]
- says: ^ 白[色][的](<goods>|婚纱|t|墙)[拍出来|拍得|看着][都|有点|有些](偏|发|泛)<hue>[了]
  means: 颜色偏<hue>
  despite: [goods]
- says: ^ [<goods>|<thing>][的][颜色](绿|红|蓝|黄)得(晃眼|刺眼|扎眼|发假|太假|发亮|不真实|不自然|像假的)[了] $
  means: 颜色太艳了
  despite: [goods, thing]
  only_with: [saturation]
- {says: "(偏|发|泛)<hue>(太多|太重|太厉害|严重|明显|得厉害)[了]", means: 太<hue>了}
- says: (往|向|朝)<hue>[色][的][那边|方向|一侧|那头](靠|调|走|偏|拉|推|纠|掰)[一靠|靠|一调|一拉|一推]
  means: 加<hue>调
- {says: "(中和|抵消|抵掉|压住|洗掉|滤掉|纠掉)[一下|下][那个|那种|这个]<hue>[色][调|味|气]", means: 减少<hue>调}
- {says: "(去|祛|除|退|减)[一下|下|点|去](黄气|黄味|黄光)", means: 减少黄色调}
- says: >-
    (跟|和|与|照着|按照|按)(实物|真东西|肉眼看到的|肉眼|现场|实际)[的][颜色](看齐|对齐|靠拢|对上|校准|还原|来调|调|
    一个色)
  means: 还原实物颜色
- says: >-
    [颜色|色调|色彩](跟|和|与)<image_file>[的][颜色|色调](对齐|对上|找齐|同步|统一|保持一致|一个味|一个样),
    [颜色|色调|色彩](往|向|朝)<image_file>[的][颜色|色调][上|那边](靠|靠拢|看齐|对齐|调),
    [颜色|色调|色彩](对齐|同步|匹配|统一)到<image_file>
  means: 色调参考 <image_file>
- {says: "用<image_file>的(色调|颜色|调子|调色)", means: 色调参考 <image_file>, never: [goods, change]}
- {says: "有的[偏|发|太]<hue>[;]有的[偏|发|太]<hue>", means: 统一色调, despite: [color]}
- {says: "(看得|看着|显得|看起来)(有|更有)(胃口|食欲), (看着|看起来)(香|好吃|新鲜)[一点|点|些]", means: 鲜艳}

# Framing and turning.
- says: (方方正正|四四方方|正正方方|四方形|等宽等高|宽高相等|长宽相等|宽高一样|长宽一样|长宽一致|宽高一致)[的]
  means: 正方形
- {says: "(切|剪|裁|截|修)[个|成个]方[儿|块|的] $", means: 裁成正方形}
- {says: "(放|扩|拉|翻|涨)[个|到|成|大个]<times>", means: 放大<times>, never: [down, region, goods, thing, fraction]}
- says: (顺时针|往右|向右|朝右)[给它|把它|给我](立|竖|扶|放|转|摆)(起来|过来|正|回来|倒|平)
  means: 顺时针转90度
  never: [degrees, degree]
- says: (逆时针|往左|向左|朝左)[给它|把它|给我](立|竖|扶|放|转|摆)(起来|过来|正|回来|倒|平)
  means: 逆时针转90度
  never: [degrees, degree]
- {says: "(转|旋转|掉|调)[个]半圈", means: 旋转180度}
- {says: "<degrees>[就](变成|改成|变|成)(横|竖)[的|版|图|屏] $", means: <degrees>}
- says: (四周|周围|四边|上下左右)[的][留白|边距|空白][要|得](匀|匀称|均匀|对称|一样宽|等距)[一点|点|些]
  means: 留白均匀
- says: (上下|左右|两边|两侧|四周)(不够|不足|缺|差|空)[的][话|地方|部分][就](补|填|加|留)(白|白边|白色)
  means: 补白边
- says: >-
    (别|不要|不能|不许)(丢|少|损失|牺牲|切掉|裁掉)[任何](画面|内容|东西) $, (画面|内容)[要|得](完整|全|都在)[保留] $
  means: 不要裁剪
  only_with: [crop_resize aspect, crop_resize width height]
- {says: "(宽|宽度)(最多|最大|顶多|至多)[给|到|是]<pixels>", means: 宽度不超过<pixels>}
- {says: "(最多|最大|顶多|至多|只能)(给|到|允许|能有|能到)<bytes>", means: 不超过<bytes>}
- says: >-
    (超过|大于|高于|超了|过了)<bytes>[就|的话][都](传不上去|传不了|发不了|发不出去|不让传|不给传|不行|会报错|报错|被拒|
    不收)[了]
  means: 不超过<bytes>
  despite: [cannot, subset]

# Files and their names.
- says: '<embedded>[都|全|一概|一律|统统|一点都|一个都|什么都](不留|别留|不带|别带|不用留|不需要)[了] $'
  means: 去掉<embedded>
- says: '[文件名|名字]从(1|01|001|一)[开始](往后|往下|依次|挨个|顺着|按顺序|一直)(排|编|数|编号|排下去|编下去)'
  means: 按序号重命名
- {says: "(编|排|标)[个|一下|下|上]号 $, 重新(编号|排号)", means: 按序号重命名, never: [place]}
- says: >-
    (文件名|名字|名称|图片名)[的](前头|前边|最前面|最前头|头上|开头处|头部|前面)[统一|都|全部](加上|加个|加|带上|带个|
    补上|补个|添上|添个|拼上|冠上)…
  means: 文件名加前缀…
- says: >-
    (文件名|名字|名称|图片名)[的](后头|后边|最后面|最后|尾巴|尾巴上|尾部|屁股后面|后面)[统一|都|全部](加上|加个|加|带上|
    带个|补上|补个|添上|添个|拼上|缀上|跟上|跟个)…
  means: 文件名加后缀…
- says: (最常见|最普通|最通用|大家都能打开|哪都能打开|电脑能打开|兼容性最好|通用|普通|常见)的[图片]格式
  means: jpg
  never: [format]

# The job by its occasion and a noun for the photos, or by its goods and what they are made of.
- says: >-
    ^ [把|给][所有|全部|这些|这批|这组|这套]<occasion>[<occasion>][里|上][的](照|片|人像|实拍|写真|图标|icon|插图|插画|
    海报|banner|横幅|封面|配图|预览图|缩略图|背景图|效果图|渲染图|示意图|示例图|样图|样板图|样品图|宣传图|形象图|主视觉|
    切片|切图|立绘|贴片|抓拍图)
  means: 图片
  loose: true
  despite: [subset]
  never: [only, except, remove, keep, not, scene, thing]
- says: >-
    ^ [把|给][所有|全部|这些|这批|这组|这套]<goods>[的](照|实拍|实拍图|渲染图|样品图|样板图|包装图|详情图|白底图|宣传图|
    展示图|细节图)
  means: 图片
  loose: true
  despite: [subset, goods]
  never: [only, except, remove, keep, not, color]
- says: ^ <occasion>[<occasion>][那边|这边|上|里]
  means: 图片
  loose: true
  needs: [width_height|ratio|pixels|bytes]
  never: [only, except, remove, keep, not, scene, of, thing]
- says: >-
    (不锈钢|铸铁|纯铜|黄铜|纯银|铝合金|钛合金|实木|原木|竹制|藤编|草编|亚克力|硅胶|塑料|玻璃|陶瓷|骨瓷|紫砂|真皮|牛皮|
    羊皮|真丝|纯棉|亚麻|棉麻|羊毛|羊绒|毛绒|毛呢|针织|蕾丝|雪纺|帆布|手工|手作|电动|无线|蓝牙|智能|折叠|便携|车载|家用|
    户外|儿童|婴儿|男士|女士|情侣|宠物|劳保|二手|中古|进口)<goods>
  means: <goods>
  never: [only, except, remove, keep, not, of]
- says: <goods>(套装|组合|礼盒|礼包|包装|包装袋|袋子|盒子|瓶子|瓶|罐|样品|系列|产品)
  means: <goods>
  never: [only, except, remove, keep, not, color]

# A lighter hand, asked for after the edit.
- says: >-
    ^ [但|但是|不过|注意|效果|力度|程度|强度][也](不用|不要|别|不必|不需要|不能)[弄得|调得|搞得|做得|修得|加得|压得|
    磨得|虚得|锐得](太|过于|那么)(夸张|狠|猛|强|强烈|过|过头|过分|厉害|离谱|生硬|刻意|突兀|假) $,
    ^ [整体|效果|看起来|看着][要|得|尽量](自然|真实|柔和自然)(一点|一些|点|些)[就行|就好] $,
    ^ (适可而止|适度就好|适度就行|见好就收|悠着点|手下留情|别太用力|别用力过猛|宁轻勿重|轻度就好|轻度即可) $
  means: 不要太假
  only_with: [blur, sharpen, denoise, skin_smooth, face_enhance, filter_apply, saturation, brightness_contrast, color_temperature, shadow_add, auto_enhance]
- says: (不要|别|不能|不)[把|让](高光|亮部|天空|白色)[给](弄|调|搞|提|拉)[得](爆|过曝|曝|溢出|死白|爆掉)[了]
  means: 不要太亮
  only_with: [brightness_contrast brightness]
- {says: "[的时候|时](别|不要|不用)压[得](太|那么)(狠|厉害|多|过|低|糊)", means: ，不要损失画质, only_with: [output]}
- {says: "; [再|要](浅|淡)(一点|一些|点|些) $", means: ，半透明, only_with: [text_add, composite], never: [color]}
- says: ; (圆角|弧度|角)[要](小|别太大|不要太大|别太圆|不要太圆)[一点|一些|点|些] $
  means: ，半径3%
  only_with: [border radius]
- {says: "; (圆角|弧度)[要]大(一点|一些|点|些) $", means: ，半径12%, only_with: [border radius]}

# A fault in one clause, and its cure in the next.
- says: >-
    (暗部|阴影|暗处|黑的地方|暗的地方)[里|的|里的](细节|层次|东西)[都|全|全都|已经|完全](没了|没有了|丢了|丢失了|
    看不见了|看不到了|看不清了|看不见|看不清|糊了|黑了) [;] [帮我|给我|能不能|想][拉|找|救|提|恢复][回来|回|出来][一些|
    一点|点|些|一下]
  means: 暗部提亮
- {says: "[把](阴影|暗影)(去掉|去除|消除|减掉|弄掉|淡化|减轻)(一些|一点|点|些)", means: 暗部提亮, never: [goods, thing]}
- says: >-
    ^ 颜色[有点|都](太|很|过于|有点)(刺眼|扎眼|晃眼|跳|抢眼|炸|溢出)[了] [; 压一压|
    ; 收一收|; 降一降|; 压一下] $
  means: 颜色太艳了
  despite: [color]
- says: >-
    ^ […](有|多了|留了|带着|露出)[一](条|道|圈|块|截|点|些)(白边|黑边|空白|白条|黑条) ; [帮我|给我|麻烦][把它](切掉|
    裁掉|剪掉|去掉|裁了|切了) $
  means: 裁掉四周空白
  any_topic: true
  despite: [place]
- says: '[把](多余|空余|没用|周围|四周)的背景[都](裁掉|切掉|剪掉|裁去) [; 只留商品|; 只留产品|; 只留主体]'
  means: 主体放大
- says: '<place>[的][那][一](截|条|块|段|部分|溜)(裁掉|切掉|剪掉|不要) ; [大概|大约|差不多|裁]<percent>'
  means: <place>裁掉<percent>
- {says: "(五分之一|两成)", means: 20%, needs: [place]}
- {says: "十分之一", means: 10%}

# Written Chinese.
- says: (分辨率|像素|尺寸|清晰度)(提升|提高|增加|扩大|放大|增大)(至|到|为|成)[原来|原图|原先|原始][的]<times>
  means: 放大<times>
- says: (输出|导出|保存|出图)(前|之前|时|的时候)
  means: 最后
  needs: [add|up|down|make]
  never: [keep, not, embedded]
- says: >-
    [颜色|色调|色彩](调|弄|修|做|改)[得|成|到](跟|和|与)<image_file>[的颜色|的色调](差不多|一样|一致|接近|相同|类似|
    相近)
  means: 色调参考 <image_file>
  never: [goods]
- says: ^ [我](需要|要|想要|给我)[一张|一份|一个|个|一版](没有|不带|不含|无|去掉|去了)(背景|底|底色)的<format>
  means: 透明背景，存成<format>
- {says: "[先][把]背景(换掉|换了|换一下|替换掉|改掉) ; (用|换|要|改用|就用|换成|改成)<color>", means: 背景换成<color>}
- {says: "(原来|原先|原本|之前|以前|原有|旧|现有)的(价格|价钱|售价|标价|报价)", means: 价格文字, needs: [remove]}
- says: ^ [把]这些(图标|icon|插图|海报|banner|横幅|缩略图|logo)
  means: 把这些图片
  loose: true
  never: [only, except, remove, keep, not, place]

# What a quotation is, before the quotation.
- says: >-
    [我|我们|咱们|咱|自己][家|店|店铺|公司|工作室|品牌|网站|团队|摄影师][的](名字|名称|店名|店铺名|品牌名|公司名|网址|
    域名|电话|手机号|微信|微信号|口号|标语|广告语|宣传语|活动信息|促销语|版权信息|版权声明|联系方式|型号|货号|
    款号)[:]<quote>
  means: 文字<quote>
  never: [remove, renaming, change]
- says: (加上|加|打上|写上|标上|印上)[我|我们|咱们][家|店|店铺|公司|工作室]的(名字|名称)[:]<quote>
  means: 加文字<quote>

# What must not happen, and where a thing is, after the order.
- says: >-
    ^ [但|但是|注意](颜色|色彩)[可|千万](别|不要|不能)(失真|跑偏|偏|走样|变味|跑|变色|有色差|偏色)[了] $,
    ^ [但|但是|注意](别|不要|不能)(偏色|有色差|跑色) $
  means: 颜色不变
  only_with: [brightness_contrast, sharpen, denoise, replace_background, crop_resize, output]
- says: >-
    [把]…(去掉|p掉|擦掉|抹掉|删掉|修掉|去除) ; [它|位置][就]在[图片|画面|照片][的]<place>[角|那里|那边|那块] $,
    (去掉|p掉|擦掉|抹掉|删掉|修掉|去除)… ; [它|位置][就]在[图片|画面|照片][的]<place>[角|那里|那边|那块] $
  means: 去掉<place>的…
  needs: [thing]
  never: [not]
- says: '[新娘|新郎|模特|人物|客人|她|他|宝宝][的](皮肤|肤质)[帮我|给我][稍微|简单|轻轻](修|处理|p|美化|优化)[一]下'
  means: 稍微磨皮
- {says: "[最大|最多]只(能|可以|允许|让|支持)(传|上传|发|放|到)<bytes>[的]", means: 不超过<bytes>, despite: [only]}
- {says: "(<occasion>|<goods>)的logo[都|全部|统一](处理|转|改|变|弄|做)成灰[色|度|的]", means: 转成灰度, never: [goods]}

# Frames around a wish.
- says: >-
    ^ [我|我们](想要|要|需要|希望|理想|期望)的(效果|结果|样子|感觉)[就]是,
    ^ [我的|我们的|最终](目标|想法|目的|打算|计划|需求)[就]是,
    ^ (听说|据说|好像|貌似|他们说|人家说)[必须|得|要][得][是], ^ (要不|不如|要不然|干脆)[就][试试|用],
    ^ [这次|这回|这批|这一次|下面|接下来](试试|试一下|换成试试)
  means: 要
- {says: "(怎么样|咋样|如何|行不行得通|可还行|好不好看) $", means: 吧, never: [fact]}
- {says: "[最终|最后|成品|导出](尺寸|大小|比例|格式)(要是|得是|应该是|必须是|需要是)", means: 改成}
- {says: "^ 主要是", means: 就是, never: [subset_head, occasion, goods, scene]}
- says: >-
    ^ [<occasion>][<occasion>](<occasion>|<reason>|模板|系统|对方|那边|相册厂|印刷厂|打印店|冲印店|附件|邮箱附件)[那边][说][只|仅](支持|
    认|收|接受|要|要求|规定|让我给|让我交|让用|让传|限制|限|最大|最多)
  means: 要
  needs: [format|ratio|width_height|pixels|dpi|bytes]
  never: [not, isnt, scene]
  despite: [occasion, reason, cannot]
- {says: "^ (图|图片|画面|内容|图像)[本身](不变|不动|不用动|别动) $", means: 其他不变, only_with: [output]}
- {says: "(高度|宽度)(无所谓|没要求|都行|都可以)", means: 高度自适应, only_with: [crop_resize], despite: [limiting]}
- says: ^ (颜色|色调|构图|光线|氛围)[我][都](很|挺|蛮|还)(喜欢|满意|好|不错|可以)[的] $
  only_with: [rotate_flip, crop_resize, output]
  any_topic: true
  despite: [liking, keep]
- {says: "(存|保存|导出|输出)(成|为)透明(背景|底)<format>", means: ，透明背景，存成<format>}
- {says: "(两边|左右|上下|四周)补白[边](变|做|弄|凑|补)成", means: 补白边到}
- {says: "(黄昏|傍晚|夕阳|日落)[时][的][那种](感觉|氛围|色调|光感)", means: 黄金时刻}
- {says: "; (颜色|底色)[用|是]<color>", means: ，用<color>填充, only_with: [crop_resize mode=pad]}
- says: >-
    […](白平衡|色温|色调|颜色|曝光|亮度)[都](不一样|不一致|不统一) ; [帮我|麻烦][给](统一|调一致|弄一致|调成一样)[一下|下]
  means: 统一色调
- {says: "[先](导|出|导出)一(版|份|套)", means: 导出, never: [and, list]}

# Small talk before, inside and after an order.
- says: >-
    ^ (越大越好|越小越好|越快越好|越清楚越好|越简单越好|不着急|不急|慢慢来|问题不大|就这么简单|就这点要求|没别的要求|
    要求就这些) $, ^ (没必要|用不着|不需要|不用)(更|再|太|那么)(高|大|好|清楚|讲究)[了] $,
    ^ (别|不要|不用)太(花哨|复杂|花|夸张) $
  means: 就行
  despite: [only]
- says: >-
    ^ (有空|抽空|得空|有时间|方便时|回头)[的时候|的话], ^ 我(估计|估摸|猜|想着|寻思|琢磨|看|感觉)[着],
    ^ (客人|客户|新娘|老板|她|他|我妈|朋友)(让|叫|托|请)我,
    [今天|明天|下午|晚上](一|两|三|四|五|六|七|八|九|十)点[之]前, (下班|中午|周末|月底|周五|周一)[之]前
  means: 请
- says: ^ [这|这个](颜色|色调|光线)[也|真|实在][太|好|很](难看|丑|差|怪|奇怪|离谱|糟糕)[了] $
  means: 就行
  only_with: [color_temperature, saturation, brightness_contrast]
- says: ^ [我][很|就|比较](喜欢|想要)[那种|这种]…的(感觉|样子|味道|效果) $
  only_with: [border, shadow_add]
  despite: [liking, wish]
- {says: "(电脑|手机|屏幕|显示器|mac|网页)上看[着|起来]", means: 看起来, never: [only]}
- {says: "(挡|遮|盖|涂|糊)(一下|下|住|上|掉|起来) $", means: 打码, needs: [private]}
- {says: "(弄|搞|整|调|修)(平|水平) $", means: 拉平}
- {says: "(黑色|黑位|暗部)[要|得|再](沉|压|深)(下去|一点|一些)", means: 暗部压暗}
- {says: "质量(高|好)(一点|一些|点|些)", means: 高质量, only_with: [output format]}
- {says: "看(着|起来)[有点|很|太]假[了]", means: ，, needs: [too]}

# The size that the files have now, beside the one they are to have.
- {says: "从<_bytes>(压|压缩|降|减|缩|缩小)(到|至|成)<bytes>", means: 压到<bytes>, despite: [bytes]}
- {says: "从<_pixels>(缩|缩小|改|降|调|放大)(到|至|成)<pixels>", means: 改成<pixels>, despite: [pixels]}
- {says: "从<_width_height>(缩|缩小|改|降|调|放大)(到|至|成)<width_height>", means: 改成<width_height>, despite: [width_height]}

- {says: "^ [图|图片|照片|画面|整体]太白了 $", means: 太亮了}
- says: 除了…(其他|其它|别的|其余)[的|地方|部分](都|全部|全)
  means: 除了…都
  only_with: [blur region=background, filter_apply region=background]
- {says: "除了(人|人物|主体|产品|商品)[以外|之外][;](其他|其它|别的|其余)[的|地方|部分][都|全部|全]", means: 背景}
- {says: "^ [这组|这批|这些|这几张][图|照片][比较|更|很]适合, ^ 设计稿[里|上][这些图|图|它们]是", means: 要}
- {says: "^ …(灯|灯光|光)(照|映|打)得", means: 画面, needs: [too], despite: [thing]}
- {says: "^ (现在|目前|原来|原图)[都]是<format>[格式][的] $", only_with: [output format], despite: [format]}
- {says: "^ (图|图片|原图|现在)[都]是(方|横|竖)的 $", only_with: [crop_resize aspect], any_topic: true, despite: [ratio]}
- {says: "比我(想要|要|想|预想|预期)的", means: 请, needs: [too]}

# Everyday ways to name a framing, a fault or a file setting.
- {says: "^ [灯|灯光|光](照|打|映)得[全|全都|都|整个]", means: 画面, needs: [too]}
- says: ^ [<goods>|<thing>|<noun>|实物|东西](其实|本来|明明|实际|实际上|原本)是<color>的 $
  only_with: [color_temperature]
  despite: [color, goods, thing]
- {says: "(四周|四角|四个角|周围|边缘|角落)[稍微|稍稍|略微](压暗|暗一点|暗一些|压一点|收暗)[一点|一些]", means: 加一点暗角}
- {says: "^ [光圈]全开[拍的|拍得], ^ 大光圈拍的", means: 画面}
- says: <private>(糊|抹|涂)(掉|上|一下), <private>(糊|抹|涂|遮|挡)(掉|上|住|一下)再(发|传|用|上传|发布|发出去) $
  means: <private>打码
- {says: "再(发|传|用|上传|发布|发出去|发朋友圈|放上去) $", only_with: [redact, output, crop_resize, text_add, object_remove]}
- {says: "^ [稍微|再|弄|搞|整]糊(一点|一些|点|些) $", means: 模糊一点}
- {says: "^ (拿来|用来|要|准备)(当|做)[<occasion>|<noun>|板块|区块|模块][的]背景[图|用] $", only_with: [blur, brightness_contrast, crop_resize], despite: [region, occasion]}
- {says: "(处理|弄|改|做|调)成(网页|网站|web)[上](能用|可用|适用|合适)的", means: 网页优化}
- {says: "^ [让|好让][人物|模特|人|她|他|产品](朝着|朝向|面向|看向|对着|冲着)… $", only_with: [rotate_flip flip], any_topic: true, despite: [thing, region]}
- {says: "^ [要|得|准备](放|插|贴)(进|到|在)(pdf|word|ppt)[里|文档|文件] $", means: 请, beside_wish: true, despite: [cannot, format]}
- {says: "[好]让(买家|顾客|客户|用户|人|别人|大家)[能|可以](看得清|看清|看清楚|看得见|看得到)… $", only_with: [sharpen, brightness_contrast, super_resolution], despite: [thing, goods]}
- {says: "^ 背景[已经](可以|行|没问题|够亮|挺好)[了] $", means: 背景不变, despite: [limiting]}
- {says: "(四个角|四角|边角|角)[都][稍微|弄|做|改|变]圆[润](一点|一些|点|些)", means: 圆角}
- {says: "(脸|脸部|面部|人脸)[稍微|再](提|拉|补)(一下|一提|一点|点)", means: 脸部提亮一点}
- {says: "加(点|些|一点)(劲|劲儿|力度|冲击力|张力)", means: 对比度高一点}
- {says: "^ (对准|对着|围绕|跟着|按)(主体|产品|商品|人物)[来](裁|裁剪|裁切) $", means: 主体居中}
- says: >-
    ^ (高度|大小)[都|要](一致|一样|统一) $, ^ (四周|四边|周围)[的](留白|边距|空白)[要|都](一样多|一样|一致|均匀|相等) $
  only_with: [smart_crop]
  means: 就行
- {says: "(跟|和|与|比起)实物(比|相比)[起来]", means: 画面, needs: [too|state]}
- {says: "^ [说是|提示|显示|好像]超过<bytes>了 $", means: <bytes>以内}
- {says: "(旧|原来的|原|之前的)价格(删掉|去掉|抹掉|p掉)", means: 价签去掉}
- {says: "^ 同款[再](出|做|来)[个|一个|几个]", means: 改成, needs: [color]}
- {says: "(调|弄|修|显)得[更]新鲜(一点|一些|点|些)", means: 鲜艳一点}
- says: ^ [往回|给它](拉|收|压|救)(一拉|一收|一压|一救|回来|一下) $, ^ (假|丑|难看|怪)得(很|要命|不行|要死) $
  means: 就行
  beside_complaint: true
- {says: "^ [这些|这张|这批]老照片(放大|扩大)", means: 放大}
- {says: "(做|当|用作)[个](分享卡片|卡片|封面|横幅|头图|缩略图|海报|壁纸|列表图|轮播图|配图)[用] $", means: 就行, needs: [ratio|width_height|pixels]}
- {says: "(四周|四边|周围)(加|留|多留|给)(点|些|一点|一些)(空间|余地|空)", means: 四周留10%边距}
- {says: "(别的|其他|其余|其它)[的](信息|元数据)(全|都|全部)(清掉|去掉|删掉|删了)", means: 去掉元数据, never: [keep]}
- {says: "<pixels>(足够|足够了|绰绰有余) $", means: <pixels>}
- {says: "^ [让|好让][上面的][<color>][的](标题|文字|文案|按钮)[会|能]更(明显|清楚|突出|醒目) $", means: 就行, only_with: [brightness_contrast brightness, blur], despite: [color]}

# A wish that is put as a question or a hope.
- {says: "^ […](怎么|咋|为啥|为什么)[都|会|拍得](这么|那么)", means: …太}
- {says: "^ (要是|如果)[能]…就(好|更好|完美)了 $", means: …}
- {says: "^ (亮|清楚|清晰)是(够亮|够清楚|亮|清楚|清晰)[;](就是|但是|只是|可是)", means: 请}
- {says: "^ [我][之前|刚才|自己](调暗|压暗)(过头|多|过)了", means: 太暗了}
- {says: "缩小(两|2)倍", means: 缩小一半}
- {says: "缩小(三|3)倍", means: 缩小到三分之一}
- {says: "缩小(四|4)倍", means: 缩小到四分之一}

# The value that is there now comes before the one that is wanted.
- says: >-
    ^ (现在|原来|目前|原图|本来)[是|都是|有][一张](<_bytes>|<_pixels>|<_width_height>|<_ratio>)[的|多|左右][;]
  means: 请
  despite: [pixels, width_height, ratio, bytes]
- {says: "^ <_format>(不行|不能用|用不了|不可以) ; (得|要|得用|要用|用|换|换成)<format>", means: 转成<format>, despite: [format, subset]}
- {says: "用<color>(代替|替换|替代|换掉|取代)<_color>", means: 把<_color>换成<color>}
- {says: "<garment>(换|改)[成]<color>[;]<_garment>(换|改)[成]<_color>", means: 把<garment>换成<color>，把<_garment>换成<_color>}

# What an edit must not cost.
- says: (别|不要|不能)[把](细节|纹理|质感)[都](抹|磨|涂|弄|降|修)(没|掉|平|糊)[了], (别|不要|不能)(损失|丢|丢失)[太多](细节|纹理|质感)
  means: ，自然一点就好
  only_with: [denoise, skin_smooth]

# Whoever wants the edit.
- says: ^ [我|我的|我们|我家](客户|客人|老板|甲方|领导|儿子|女儿|孩子|妈|妈妈|爸|爸爸|老婆|老公|朋友|奶奶|爷爷)(想要|要|想|希望|喜欢|说要)
  means: 要
  never: [isnt, not]

# A fault that is named by the place, or by what it looks like.
- says: ^ (礼堂|教室|餐厅|酒吧|会场|场馆|教堂|店|家|大厅|展厅|宿舍|博物馆|体育馆|ktv)[里|里面][光线](太|很|有点|比较)(暗|黑)[了]
  means: 太暗了
- {says: "(绿|蓝|红|黄)得(太假|发假|不真实|不自然|刺眼|过分)[了]", means: 太鲜艳了, needs: [thing|sky]}
- {says: "又灰 $", means: ，发灰}
- {says: "脸上(有|长了|起了)[点|些|一些|几颗|很多](红疹|痘痘|痘|斑|疹子|湿疹|痘印) ; [帮忙|帮我|给我](修|处理|弄|p)[一下|掉] $", means: ，磨皮}

# Other ways to order a known edit.
- {says: "(水平|地平线)(拉|调|校|修|找)(一下|一拉|下)", means: 摆正}
- {says: "<goods>(试试|试一下|看看|看下)<color>", means: <goods>换成<color>}
- {says: "[这个|现在的]颜色(不好看|不喜欢|不行)[;](换|改)(个|成|为)<color>", means: 换成<color>}
- {says: "天蓝(一点|一些|点|些)", means: ，天空蓝一点，}
- {says: "(做|裁|弄|改)成(<pixels>|<number>)的圆形[; 四角透明]", means: 改成<pixels><number>像素的正方形，裁成圆形}
- {says: "[六七|七八|八九|六|七|八|九]十年代[的](老照片|照片|胶片)[的](感觉|风格|效果)", means: 复古风格}
- {says: "留(点|一点|些)(阴影|影子|投影)", means: 加一点阴影, only_with: [remove_background, replace_background]}
- {says: "把[我家|我的|我们家](狗|猫|狗狗|猫咪|宠物|孩子|宝宝)(变|做|画|弄)成", means: 做成, never: [color]}
- {says: "偏(暖|黄)的… $", means: …，暖一点, needs: [tone]}
- {says: "偏(冷|蓝)的… $", means: …，冷一点, needs: [tone]}
- {says: "(用|通过)…的(方式|办法|方法)[来](突出|凸显)(人物|主体|产品|商品|人)", means: …}
- {says: "(人|人物|主体|产品|商品)(留着|留下|保留)[;]背景(去掉|去了|删掉|不要)", means: 去掉背景}
- {says: "越亮越好", means: 大幅调亮}
- {says: "越(清楚|清晰)越好", means: 大幅锐化}
- {says: "^ (原来|本来|之前)[是]想(裁|做|弄|改)成(<_ratio>|方)[的] ; [现在|还是]", means: 请, despite: [ratio]}

# The look that an edit is for.
- {says: "^ …显得…(一点|一些|点|些) $", means: …，这样显得…一点}
- {says: "^ …(画面|看着|看起来)[会|就][更](干净|清爽|舒服|整洁)[一点|一些|点|些] $", means: …, needs: [remove|sizing|change]}

# "Besides" adds an edit, where "except" would spare a part.
- {says: "^ 除了…[以外|之外|外][;](还要|还得|还需要|也要|再)", means: …，}
- {says: "^ 除了…[以外|之外|外][;](别的|其他|其它|什么|啥)[都](不用|别做|不要做|别改|不改|不用改|不用做|不需要) $", means: …, never: [thing, region, goods]}

# Where the result is to go, and who gets it.
- says: ^ …(挂|贴|印|放)[在|到](墙|杯子|衣服|t恤|客厅|卧室|床头|电视|抱枕|蛋糕)[上|里][看] $
  means: …
  never: [quote, image_file, add, caption]
- {says: "^ …(给|发给|交给|送给)[我|我的](修图师|设计|设计师|美工|印厂|客户|前端|姐|妈|爸|奶奶|爷爷|朋友|同事|女朋友|男朋友) $", means: …}
- {says: "^ 给[我|我的](女朋友|男朋友|老婆|老公|朋友|妈妈|爸爸|奶奶|爷爷)(做|弄|改)成", means: 做成}
- {says: "^ (上|传|发|上传|发布|交)…(之前|以前|前)[先](把|将)", means: 把, despite: [recipe_cue]}
- {says: "; [尽量|尽力]能(救|修|压|提)多少(救|修|压|提|算)多少 $"}
- {says: "又<hue>噪点又(多|重|大)", means: 太<hue>了，噪点太多}
- {says: "^ [我]不想要(那|这)(个|辆|根|只|些|条)<thing> $, ^ (照片|图|画面)(里|中|上)(不要|不能|别)(有|出现)<thing> $", means: 去掉<thing>}
- {says: "(两边|四周|周围|上下|左右|旁边)[的]空[着|白]的(地方|部分)[都](裁掉|去掉|切掉)", means: 裁掉四周空白}
- {says: "^ 不用(多|太|很|那么)(复杂|麻烦|讲究)[的] ;", means: 请}
- {says: "太大了[;](一张|每张|单张)[有|就|都]<_bytes>[多] ; (压|缩|降)", means: 太大了，压, despite: [bytes]}

# A new colour, a background or a border.
- {says: "^ [给|把]透明[的]<format>(垫|铺|加|衬)[个|上|一层]", means: 给透明图加, despite: [format]}
- {says: "<color>底<_color>底各(来|出|做|要)一(版|份|套|张)", means: 一份<color>底，一份<_color>底}
- {says: "[<goods>|产品](后面|背后)(来|用|做|加|放)[个|一个]…渐变[背景]", means: 背景换成…渐变, despite: [goods]}
- {says: "(放到|放在|放进)<width_height>的<color>画布(中间|中央|正中)", means: 补边到<width_height>，补<color>}
- {says: "(带|加)[个|一圈]<pixels>[的]白(圈|环)", means: 加<pixels>白色边框}
- {says: "一圈细<color>(线|边)", means: <color>细边框}
- {says: "<color>底<color>底<color>底[都|各][要|来|出][一份|一版|一张] $", means: 背景换成<color>、<color>、<color>}
- {says: "<goods>(出|做|来)[一下|下|个]<color>", means: <goods>换成<color>}

# A framing, a size or a file.
- {says: "^ …是<ratio>[的] ; (照|按|照着|按照)(这个|它|这比例|这个比例)[来](裁|裁剪|改|切) $", means: 裁成<ratio>, any_topic: true}
- {says: "^ [我们|我][准备|打算|要][全面|全部|都](切|迁移|切换|迁)(到|成)<format>", means: 转成<format>}
- {says: "^ (渲染图|效果图|图标|海报|插图|logo)(要|加|需要)", means: 加, needs: [margin]}
- {says: "^ [给|把](图标|icon|二维码|海报|壁纸|头像|logo)[的](四周|周围|四边)", means: 四周, loose: true, never: [only, except, remove]}
- {says: "^ [设计|产品|前端|平台](要求|规定)(缩略图|封面|头图|图片)[是]<width_height>", means: 改成<width_height>}
- {says: "^ [我们|公司|平台]的(规范|标准|要求)是[单图|单张|每张]<bytes>", means: 不超过<bytes>}
- {says: "用…(当|做|作为)文件名", means: 按…重命名}
- {says: "按<sheet_file>[的|里的]…[那|这][一]列(改文件名|改名|重命名|命名)", means: 按<sheet_file>的…重命名}
- {says: "[<goods>|产品|商品](撑满|占满)(高度|宽度) $", means: 产品占90%, despite: [goods]}
- {says: "头像[都|统一][做成|改成]圆形<pixels>", means: 裁成圆形，<pixels>}

# Light and colour, and whose they are.
- {says: "^ (怎么看都|越看越)[有点|觉得]", means: 太}
- {says: "^ (头纱|婚纱|白纱|白衬衫|云|白云)[都|有点](过曝|曝掉|爆|死白)了", means: 高光过曝了}
- {says: "(白平衡|色温|颜色)(回到|调回|恢复|回|调到|调成)(中性|正常), [把](色温|白平衡)调(正|准)", means: 校正白平衡}
- {says: "<thing>[是|成了]荧光(绿|黄|红|蓝)[的|了]", means: <thing>太鲜艳了}
- {says: "^ [把|给](她|他|她们|他们|大家|宝宝|新娘|新郎|客人|孩子|小朋友)[的]<region>", means: <region>, never: [place, adjective, only, except]}
- {says: "^ <occasion>的(色调|颜色|色彩|光线|色温)", means: 画面, needs: [too|state], never: [scene, only, except]}

# Words that only lead up to the wish.
- {says: "(整场|整组|整套|全场)[<occasion>][都]", means: 都, despite: [occasion], never: [only]}
- {says: "[客户|用户]<private>[都|全部|要](脱敏|匿名|隐去|隐藏)[处理]", means: <private>打码}
- {says: "^ 与其…不如", means: 要, any_topic: true, despite: [add, remove]}
- {says: "<goods>再(来|出|做)[个|一个|几个]", means: <goods>换成, needs: [color]}
- {says: "(那|这)几(个|位|辆|根|只)<thing>", means: <thing>, needs: [remove]}
- {says: "^ [同一件|同一款|同款]<goods>要", means: <goods>换成, needs: [color]}
- says: ^ …(让|好让)…(正过来|看得见|看得清|立起来|突出来|显出来) $
  means: …
  any_topic: true
  despite: [thing, goods, region]
- {says: "^ (画质|质量|清晰度)(要求不高|不重要|无所谓|差点没事) $, ^ 能看(就行|就好|清就行) $", means: 就行, only_with: [output, crop_resize], despite: [limiting]}
- {says: "^ [<occasion>|无障碍](模式|版)要…的版本", means: 要…}

# 校 and 扶 by themselves.
- says: >-
    校[一]下(白平衡|色温|色偏|偏色), (白平衡|色温|色偏|偏色)[统一|都][给]校([一]下|回来|准|一校), 校白平衡,
    ^ [把][照片]颜色[给]校(回来|正常|准|一下|下) $, ^ 白平衡拉[回|到]中性 $
  means: 校正白平衡
- {says: "(偏红|偏黄|偏绿|偏蓝|偏紫)[了][给]校([一]下|回来) $", means: 校正白平衡, despite: [color]}
- says: >-
    ^ [给][我]扶([一]下|一扶) $, [把][这些](水平线|海平线|地平线|垂直)[都]校([一]下|平|直), 校[一][下](水平|垂直) $,
    (墙线|竖线|横线)(拉|校|调)直, (江面|海面|湖面|水面)(拉|校)平
  means: 摆正
- {says: "歪了扶([一]下|一扶)", means: 歪了，摆正}
- {says: "摆摆正", means: 摆正}
- {says: "(顺转|顺时针)<number> $", means: 顺时针旋转<number>度}
- {says: "(逆转|逆时针)<number> $", means: 逆时针旋转<number>度}
- {says: "(摩皮|魔皮|模皮)", means: 磨皮}

# A file as the background or as the model for the colours.
- says: >-
    ^ [把](人|人物|主体|产品|商品|他|她|它)[抠出来](放|贴|合成|p)(到|在)<image_file>(上|上面|里|上去) $
  means: 背景换成<image_file>
- says: >-
    ^ [照|照着|按|把|用]<image_file>的(色调|颜色)(套|用|搬)(到|在)(这一组|这组|这批|这些|这几张|所有)[上] $,
    ^ (照|照着|比着)[我的]<image_file>[的][色调|颜色|调子](调|调色|来|靠|匹配|仿色|仿个色) $,
    ^ (向|往)<image_file>靠色 $, ^ 对齐<image_file>[的](色调|颜色) $, ^ (色调|颜色)学[一]下<image_file> $
  means: 色调和<image_file>一致

# What the result is for, how many there are, and a badge.
- {says: "(弄|做|改|整)成(google|谷歌)购物(能|可以)用的(图|图片|照片)", means: 做成Google Shopping主图}
- {says: "(弄|做|改|整)成<recipe>(能|可以)用的(图|图片|照片)", means: 做成<recipe>主图}
- says: >-
    ^ (出|做|要|导)两(套|版|份|组) ; 一(套|版|份|组)<ratio>[;]一(套|版|份|组)<ratio> $
  means: 裁成<ratio>和<ratio>
- {says: "(放|加|贴|打)[一]个(圆形|圆|圆圆)[的]<quote>[的](标|标签|角标|标记) $", means: 加圆形角标<quote>}

# A thing in the middle of the frame.
- {says: "^ [把](我|他|她)(和|跟)<thing>(裁|摆|挪|放)(到|在)[画面](中间|正中|正中间|中央) $", means: 主体居中}
- {says: "^ 以<thing>为(中心|主)[重新](裁|裁剪|裁切)(紧|近)[一点|点|些|一些] $", means: crop tight on <thing>}
- says: >-
    ^ 以<thing>为中心[重新](裁|裁剪|裁切|构图)[一下] $,
    ^ [把]<thing>(裁|摆|挪|放)(到|回|在)[画面](中间|正中|正中间|当中|中央) $,
    ^ <thing>(居中裁|裁居中)[切|剪][一下] $, ^ <thing>放[画面](中间|正中|正中间|中央) $
  means: <thing>居中
  never: [caption, private, part]
- {says: "^ 以<thing>为中心裁[成]方[图|形] $", means: <thing>居中，裁成1:1}
- {says: "居中裁[成]方[图|形] $", means: 居中，裁成1:1}
- {says: "^ (人脸|脸)居中裁[切|剪][一下] $", means: 以人脸为中心}
- says: >-
    ^ [把](他|她|它|我|他俩|她俩|它俩|我俩)(裁|摆|挪)(到|回)[画面](中间|正中|正中间) $,
    ^ 以(他|她|它)为中心[重新](构图|裁|裁剪) $
  means: 主体居中
- {says: "^ (四周|四边)[往里]裁[紧](一点|点|一些) $", means: 裁紧一点}

# Borders.
- {says: "^ (四周|四边|外圈)[各|都](加|留)<pixels>白[边] $", means: 加<pixels>白边}
- {says: "^ (四个角|四角)(裁|切|修)圆 $", means: 加圆角}
- {says: "^ [都]补[白]成方[形|图] $", means: 补白边到1:1}

# 旧照 beside a verb for mending is an old print.
- {says: "(这张|这些|这批|这组|这几张)旧(照|影)", means: 这些老照片, needs: [fix]}

# Verbs that are doubled, cut short or given a particle.
- {says: "(高光|反光)(收收|压压|回收|收一收)", means: 高光压低, never: [thing]}
- {says: "^ 对比度拉爆 $", means: 对比度拉满}
- {says: "^ [给我][好好]修[一]下脸 $, ^ 脸[好好]修[一]下 $, ^ 人脸救[一]下 $", means: 人脸增强}
- {says: "^ [都]过一遍降噪 $", means: 降噪}
- {says: "^ 统一[一]下色 $, ^ 统一影调 $, ^ [这][两批|几批|两组]调成一个(色|调子|色调) $", means: 统一色调}
- says: >-
    ^ 把(背景|后面|后头|后边)[全|都](糊|虚)(掉|了) $, ^ 背景(糊|虚)掉 $, ^ 虚掉(后面|后头|后边) $
  means: 虚化背景
  never: [state]
- {says: "^ [把]<private>(遮上|遮起来|挡掉|盖上) $, ^ 把<private>(遮|涂)了 $", means: 把<private>遮住}
- {says: "^ 把<thing>(擦了|去了|抹了) $", means: 去掉<thing>}
- {says: "^ (图|图片|照片)[全|都]缩到一半[大] $", means: 缩小到50%}
- {says: "(每张|单张|这回|这次)限<bytes>", means: 压到<bytes>以内}
- {says: "重新命名", means: 重命名}

# Words that only hurry the order or date it.
- says: >-
    ^ (快点|麻利点|趁早|趁空|趁这会儿|随手|顺手|这回|这次|咱也|你只管)
  means: 请
  loose: true
  never: [of, only, except]
- {says: "(就收工|一条龙|走起) $", means: 就行, loose: true}

# Colour casts, with 校 or 纠 for the verb.
- says: >-
    ^ (校|纠|校正|纠正|校准)[一]下(颜色|色彩|色温|色) $, ^ (校|纠)(色温|颜色) $,
    ^ [把](颜色|色彩|色温|色调|白平衡)[往回](校|纠)[一下|下|校|一校|准|回来|回正常|到正常|正常] $,
    ^ [把]色温(调|拉|校)(回|到|成)(中性|正常) $, ^ [把]色温调正常 $
  means: 校正白平衡
- {says: "^ 把(黄|暖)光(校|纠)掉 $", means: 去黄}
- {says: "^ 去掉蓝色的偏色 $", means: 去蓝}
- {says: "调成暖黄[色|色调]", means: 调暖, never: [goods, thing, region]}

# One tone for the set.
- says: >-
    ^ [整套|整组|一组|全部|都][的](色调|颜色|影调)(弄|调|拉|整|校)[成|到|得](整齐|齐整|齐|一致|一起|一块儿|一块) $,
    ^ [整套|整组|全部|都](调|弄|校)成(一个|同一个|同一种|统一的)(色系|调子|色调|光感) $, ^ (整套|整组)(校|调)成一致 $,
    ^ 色调归一 $, ^ (整套|整组)调成(一个|统一的)色 $
  means: 统一色调
- {says: "色调弄一致", means: 色调统一}
- says: >-
    ^ [都|这批][先](按|按照|照|照着|学着|比着|仿照|参照)<image_file>[的|那个|那种](色调|颜色|调子|感觉|风格)(来|调|来调|调色) $
  means: 色调和<image_file>一致

# Verbs that are doubled, and amounts.
- {says: "自动(调调|调一调|修修|修一修|弄弄)", means: 自动调整}
- {says: "^ (智能|快速自动)(修|调|调整)[一下|下] $", means: 自动调整}
- {says: "去去(灰|雾)", means: 去雾}
- {says: "^ 去[一]下(朦胧感|雾感|灰蒙蒙的感觉) $", means: 去雾}
- {says: "通透度(提|加|拉)[一提|一下|一点|点|高]", means: 通透一点}
- {says: "(降|减|压|收|调低)一截", means: 降低}
- {says: "(提|加|拉|升|调高)一截", means: 提高}
- {says: "(拉|调|开|加)到最(高|大|满)", means: 拉满, never: [format, bytes, photo]}
- {says: "(饱和度|饱和)(提|加|拉)回来", means: 提高饱和度}
- {says: "^ (全部|都|先|随便)[把图](压一遍|压压|压了) $, ^ 先把图压了 $", means: 压缩一下}
- {says: "^ 快(帮我|给我|帮忙), ^ 赶紧[给我|帮我], ^ (现在帮我|帮手|你给|给咱)", means: 帮我, loose: true}
- {says: "^ (哥|姐|大哥|大佬|大神|师傅|亲|救命) ;", means: 请}
- {says: "^ [哦]差点忘了[还]", means: 还, loose: true}
- {says: "^ (末了|临了)", means: 最后, loose: true}
- {says: "(更换|替换|更改|变更)为", means: 换成}
- {says: "(烦请|敬请|请)将附件[中|里][的](图片|照片), (烦请|敬请|请)将附件(图片|照片)", means: 把图片}
- {says: "裁为", means: 裁成}
- {says: "(发过去|发给他|发给她|发他|发客户|给他|给她) $", means: 就行, loose: true, never: [only, except, subset, not]}

# A face, and whose it is.
- says: >-
    ^ [先][把](五官|人脸|面部)(修|弄|变)[得](清|清晰|清楚|实|精细)[一点|点|些] $, 修清(五官|人脸|脸),
    ^ [先][把]脸修(清|实) $, ^ (面部|人脸|五官)(高清化|补救[一下]) $, ^ 先修脸 $
  means: 人脸增强
- says: >-
    ^ [把|给][我](<person>|爷爷|奶奶|外公|外婆|爸|爸爸|妈|妈妈|儿子|女儿|宝宝|他|她|我)的脸(修|弄)[得](清|清晰|清楚|
    精细)[一点|点|些] $
  means: 人脸增强
- {says: "五官不够(清晰|清楚)", means: 人脸增强}
- {says: "^ [给|帮](<person>|爷爷|奶奶|爸爸|妈妈)磨[个|下|一下]皮 $", means: 磨皮}
- says: >-
    ^ [帮我]修修皮肤 $, ^ 皮肤(修一修|修修|处理干净[点|一点|些]) $, ^ [把][脸上的](痘痘|痘印|油光|皱纹)[给](磨掉|磨磨|磨一磨) $
  means: 磨皮
- says: ^ (皮肤|肤质)[也](有点糙|粗|糙|油|不太好|状态[也]不行|状态不好) $, ^ 痘印[也](多|明显) $
  means: 磨皮

# A crop to the head, or to one thing.
- says: >-
    ^ [最后][都](裁|剪)(到|成)(肩膀|肩部|胸口|胸部)以上 $, ^ [最后][都]裁成(头像特写|头部特写|胸像|头肩照|头肩像) $,
    ^ 按头肩[比例]裁[好] $
  means: 按人脸裁剪
- {says: "^ 人脸对齐到同一[个]位置 $, ^ [先]把脸放正中 $", means: 人脸居中}
- says: >-
    ^ 裁到只(剩|留|有)<thing> $, ^ 让<thing>(占满|填满|撑满)画面 $, ^ [把]<thing>裁大[一点|点|些] $,
    ^ 把<thing>单独裁出来 $
  means: <thing>居中，占85%
- {says: "^ 把<thing>裁到(中间|正中|正中间) $", means: <thing>居中}
- {says: "^ (把主体框紧|按人裁紧|按主体裁紧)[一点|点|些] $, ^ 往里裁裁 $", means: 主体占满画面, unless: [crop_resize]}
- {says: "^ [再][把]四周裁掉一圈 $, ^ 裁掉一圈 $, ^ [顺手]裁掉四边一点点 $", means: 四周裁掉一点}
- {says: "四周裁掉一圈", means: 四周裁掉一点}
- {says: "裁掉(顶上|上面|上边)一(截|块|条)", means: 裁掉顶部}
- {says: "裁掉(底下|下面|下边)一(截|块|条)", means: 裁掉底部}
- {says: "(裁|切|剪)掉上半[截|部分|边], 上半(截|部分)(裁|切|剪)掉", means: 只保留下半部分}
- {says: "(裁|切|剪)掉下半[截|部分|边], 下半(截|部分)(裁|切|剪)掉", means: 只保留上半部分}
- says: (裁|切|剪)掉(扫描的|扫描出来的|多余的|多余|四周的)(黑边|白边|空白), (裁|切)掉透明(空白|边|区域), ^ 裁到贴边 $
  means: 裁掉白边
- {says: "(摆正|扶正|拉正|转正)(并|再)(裁|切)边, (摆正|扶正|拉正)(裁边|切边|裁好)", means: 摆正，裁边}
- {says: "裁成<ratio>的(长条|细长条|横条|竖条), 裁成(细长的|长条)<ratio>", means: 裁成<ratio>}
- {says: "缩成一半[大]", means: 缩小到50%}

# Sizes of prints that the grammar lacks.
- {says: "按(18|十八)寸(裁|裁剪), 裁成(18|十八)寸", means: 裁成18x12英寸}
- {says: "按(16|十六)寸(裁|裁剪), 裁成(16|十六)寸", means: 裁成16x12英寸}

# Blur.
- {says: "^ [把][图|图片|照片](整张|整个|全部)[都]糊掉 $", means: 整张图虚化}
- {says: "(虚化|虚掉)后景, 后景(虚化|虚掉)", means: 虚化背景}

# Backgrounds, borders and shadows.
- {says: "(换|换成|换个|改成)[个]粉底 $", means: 背景换成粉色}
- {says: "^ 换成(影棚白|棚拍白) $", means: 换成白色背景}
- {says: "^ 给(它|他|她)换[个|成]<color>(底|背景) $", means: 背景换成<color>}
- says: ^ 给<thing>换[个|成]<color>(底|背景) $
  means: 抠出<thing>，背景换成<color>
  never: [part, private, sky, caption]
- {says: "^ [把]<thing>(抠|扣)(出来|图) $", means: 抠出<thing>}
- {says: "^ 把(她|他|我|人)从(照片|图|图片|背景)(里|中)抠出来 $, ^ 把(她|他|我)抠出来 $, ^ 重新抠一遍[底] $", means: 抠图}
- {says: "^ 抠出(宝宝|娃|孩子|小孩) $, ^ 把(宝宝|娃)抠出来 $", means: 抠出孩子}
- {says: "^ [四边|四周][加]一圈白框 $, ^ (四边|四周)加白 $, ^ 边上[再]留(点|圈)白 $, ^ 边缘加一圈白 $", means: 加白边}
- {says: "加[个|一圈](粗|加粗的|粗的|粗一点的)<color>(边|框|边框)", means: 加一个粗的<color>边框}
- {says: "加[个|一圈]粗白(边|框)", means: 加一个粗的白色边框}
- {says: "加[个|一圈|上](金边|金框)", means: 加金色边框}
- {says: "(四边|四周)各(扩|加)<pixels>白边", means: 加<pixels>白边}
- {says: "[希望]四个角[要]是圆的", means: 加圆角}
- {says: "加[个|点](浅|淡|淡淡的)(影|影子)", means: 加阴影，淡一点}
- {says: "加[个]柔影", means: 加柔和阴影}
- {says: "加个影 $", means: 加阴影}

# Hiding, with a verb that is cut short.
- {says: "(遮掉|遮了|遮起来|遮上|挡掉|挡了|遮一下|挡一下) $", means: 遮住, needs: [private]}
- {says: "(遮掉|挡掉)<private>", means: 遮住<private>}
- {says: "<private>[都](码掉|码上|码了|码一下)", means: <private>打码}
- {says: "^ <private>[也][都](不能露|不该露出来|不能露出来|别露出来|得遮掉|得遮) $", means: 把<private>遮住}

# Something that should not be in the picture.
- says: >-
    ^ [那个|那根]<thing>[也](不想要|别留|不想看到|看着烦|碍眼|碍事) $
  means: 去掉<thing>
  never: [private, region, sky]
- {says: "^ 把<dirt>(p一下|铲了|清了) $", means: 去掉<dirt>}

# Old prints.
- says: >-
    ^ (修|翻新)旧照[片] $, ^ 旧照[片]翻新 $, ^ [把](破洞|缺角|折角|黄斑|裂口|撕开的口子)(补上|补全|补一补|修平|修掉|修一下) $,
    ^ [老照片](补全|补上)(缺角|破洞) $
  means: 修复老照片
- {says: "^ 除尘 $, ^ 除霉斑 $", means: 去灰尘和划痕}
- {says: "(做|弄|调)成老照片的样子, 加[个](怀旧|仿古)色", means: 复古}
- {says: "(置灰|转灰) $", means: 转灰度}

# Files and their names.
- {says: "转[成|为]rgb[的|格式的|模式的]<format>", means: 转成sRGB的<format>}
- {says: "(重命名|改名|命名)(成|为)01(到|至)99, 按两位[数|数字](序号|编号)(重命名|命名)", means: "重命名成01、02、03"}
- {says: "按(序号|顺序)改[个|下|一下]名, (名字|文件名)[也]按(顺序|序号)(排|排排|排一下)", means: 按序号重命名}
- {says: "(相机|手机|机身)(型号|序列号)(等信息|信息)(删掉|去掉|抹掉), (删掉|去掉|抹掉)(相机型号|机身序列号)(等信息|信息)", means: 去掉相机信息}
- {says: "分辨率(标|设|写)(成|为)300 $", means: 300dpi}
- {says: "把拍摄(时间|日期)(印|打|写)上去", means: 写上拍摄日期}
- {says: "按顺序标上(数字|序号), 标上序号", means: 把序号写在图片上}
- {says: "签上<quote>", means: 签名<quote>}
- {says: "满屏斜铺<quote>, 加满版水印<quote>", means: 加满屏水印<quote>}
- {says: "把<image_file>(怼|糊|拍|甩)上去", means: 加上<image_file>}

# The photo as it is, and in black and white too.
- says: >-
    ^ [出|要|做|来]彩色(一版|一份)[;]黑白(一版|一份) $, ^ [出|要|做|来]黑白(一版|一份)[;]彩色(一版|一份) $,
    ^ [出|要|做|来](一版|一份)彩色[;](一版|一份)黑白 $, ^ (彩色[;]黑白|黑白[;]彩色)各[出|要|来](一版|一份) $
  means: 一版不要改，一版黑白

# A fault, and the real thing that it is held against.
- says: >-
    太(艳|鲜艳|浓)了(跟|和|与)实物(不符|不一样|不一致|对不上|差太多) $
  means: 太艳了

# A lighter hand for each edit of a list. The longest list comes first.
- {says: "^ … ; … ; … ; … ; 都轻(一点|一些|点|些) $", means: 稍微…，稍微…，稍微…，稍微…}
- {says: "^ … ; … ; … ; 都轻(一点|一些|点|些) $", means: 稍微…，稍微…，稍微…}
- {says: "^ … ; … ; 都轻(一点|一些|点|些) $", means: 稍微…，稍微…}

# Goods that face the wrong way.
- {says: "^ (鞋头|车头)[的]朝向(反了|弄反了) $, ^ 左右(反了|弄反了|颠倒了) $", means: 水平翻转, unless: [rotate_flip]}

# One more fault or wish at the end of a list.
- {says: "^ 噪点[也](不少|重|挺多|很重) $, ^ 噪点跟着压一压 $", means: 降噪}
- says: >-
    ^ (地平线|海平线|水平线)[顺手][也](拉一下|斜着呢|斜着|拉一拉) $
  means: 地平线调平
- {says: "^ 颜色[也](寡|寡淡|发寡) $", means: 颜色太淡了}
- {says: "颜色[再]炸(一点|点|一些)", means: 颜色鲜艳一点}
- {says: "^ [再]做点旧 $", means: 稍微做旧}
- {says: "^ 文件[也|还](忒|特别)大 $", means: 文件太大}
- {says: "^ (定位|定位信息|位置信息)[也](不想留|别留) $", means: 去掉定位}
- {says: "^ 亮度[也]拉一拉 $", means: 调亮}
- {says: "^ [把]<private>[也](露了|露着呢|还露着|没打码) ; (遮上|遮掉|遮一下) $", means: 把<private>遮住}
