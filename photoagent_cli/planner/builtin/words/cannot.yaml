# What people ask for and no tool does. A clause that is not understood and holds one of these words gets its reason.

- says: >-
    in full color, restore [the] color to, add [a] color to (this|the|my) (old|black and white), color (this|it) in,
    add [a] color to, colorize, color (this|my) [old] (photo|picture|photograph), 上[个|一下|点]色, 着色, 变彩色, 变成彩色, 彩色化, 转彩色
  because:
    - I cannot colour a black-and-white photo. Should the colours that it has be stronger instead?
    - 无法给黑白照片上色。要改为加强已有的色彩吗？
  choices: [[more vivid, 更鲜艳], [restore this old photo, 修复老照片], [sepia, 棕褐色调]]
- says: >-
    slim, slimmer, thinner, skinnier, skinny, fatter, taller, younger, muscular, smile, double chin, reshape, makeup,
    open (the|his|her|their|my) eyes, lose weight, hairstyle, less tired, abs, bigger eyes, smaller nose,
    (eyes|nose|lips|mouth|ears|head|chin|arms|legs|waist) [look] [a bit|a little|slightly] (bigger|smaller|larger|longer),
    blinking, blinked, eyes (are|were) (closed|shut), 眼睛闭[上|着]了, straighten (her|his|the) teeth, face lift, six pack,
    瘦, 瘦脸, 瘦身, 瘦腿, 大眼, 长腿, 拉腿, 增高, 双下巴, 微笑, 笑, 睁眼, 化妆, 发型, 年轻, 胖, 腿拉长, 拉长腿,
    拉高个子, 瘦一点, 显瘦, 丰胸, 小脸, 尖下巴, 高鼻梁, 换发型, 换表情, 闭眼, 笑起来, 减龄, 变年轻
  because:
    - I never reshape faces or bodies. Would smoother skin or better light on the face help?
    - 不支持改变五官或身材。可以改为磨皮或提亮面部吗？
  choices: [[smooth the skin, 磨皮], [brighten the face, 提亮面部]]
- says: >-
    collage, stitch, merge, combine, side by side, face swap, swap [the] faces,
    (gif|animation|video|slideshow|pdf|grid|panorama|montage) (from|of|out of) [all] (these|them|those|the photos|the images),
    (an|into an) animated gif, animated gif, into one, into a single, in one (image|picture|photo), contact sheet,
    sprite sheet, sprite, spritesheet, montage, mosaic of, diptych, triptych, panorama, focus stack, stack, bracket,
    before and after, (these|them) into a gif, make a gif, photo grid, infographic, a + content, lifestyle scene,
    merge (these|them) into, join (these|them) together, put (these|them) together, lay (these|them) out, two up,
    four up, comparison image, swap heads, add (me|him|her) (to|into),
    拼图, 拼接, 拼成, 合并, 九宫格, 换脸, 换头, 长图, 详情页长图, 拼在一起, 拼到一起, 拼一起, 合成, 合到一起, 四宫格,
    雪碧图, 精灵图, 对比图, 全景, 接片, 堆栈, 做成gif, 做个gif, gif动图, (p|放|加)(到|进)合照, 卖点图, 拼起来, 拼成一张,
    连起来, 拼接成, 排版, 排成一页, 一页多张, 二合一, 多图合一, 上下拼, 左右拼, 切成九张, 切图, 分割成, 切成几张
  because:
    - Each photo is edited by itself, so I cannot make several into one. What should change in each?
    - 每张照片是单独处理的，无法把几张拼成一张。每张要怎么改？
  choices: [[make the colours consistent, 统一色调], [crop to a square, 裁成正方形]]
- says: >-
    (wrinkles|creases|wrinkle|crease) (out of|from|in|on) the (shirt|dress|fabric|clothes|clothing|garment|sheets|backdrop|jacket|tablecloth|bedding),
    (shirt|dress|fabric|clothes|clothing|garment|sheets) (wrinkles|creases), wrinkled, wrinkly, iron, steam, de wrinkle,
    褶皱, 褶子, (衣服|裙子|衬衫|裤子|床单)[都|有点]皱[了], 皱巴巴, 熨, 熨平, 烫平, 抚平
  because:
    - I cannot take wrinkles out of fabric. What else should change?
    - 无法去除布料的褶皱。还要改什么？
- says: >-
    (different|another|other|new) (angle|view|side|perspective), (back|side|rear|top) view, 360 (view|spin),
    ghost mannequin, invisible mannequin, on a (model|mannequin), try on, outpaint, uncrop,
    (change|different|another|new) [the|her|his] pose, show (it|them|the product) from (the back|the side|behind|above),
    wear (it|this|them), (different|another) model, replace the model, other side of (it|the product),
    flat lay to model, virtual try on, dress (a|the) model, in (someones|a persons) hand, expand the scene,
    extend the (background|scene|sky), generative fill,
    姿势, 动作, (换|另一)[个](角度|视角), 背面, 侧面, 穿上, 上身, 试穿, 换装, 换模特, 扩图, 模特换成, 换个模特,
    换个方向拍, 转个身, 平铺转上身, 虚拟试衣, 拿在手上, 手持效果, 补全背景, 补全画面, 智能扩图,
    (face|point|look) [in] the same (way|direction), 朝向(一致|统一)
  because:
    - I edit what a photo shows, and cannot make up a new pose, angle or wearer. What should change in it?
    - 只能修改照片里已有的内容，无法生成新的姿势、角度或上身效果。照片要怎么改？
- says: >-
    perspective, keystone, [the] verticals (are|look) [a bit] (leaning|converging|wonky|off|crooked),
    (lens|barrel) (distortion|correction), converging (verticals|lines), chromatic aberration,
    red eye, lens profile, fisheye, vertical lines, straighten the (verticals|buildings|walls), moire, tilt shift, 透视,
    畸变, 梯形校正, 紫边, 红眼, 鱼眼, 摩尔纹, 镜头校正, 垂直校正, 移轴
  because:
    - I cannot correct perspective, lens faults or red eye. Would levelling the photo help?
    - 无法校正透视、镜头瑕疵或红眼。要改为把照片摆正吗？
  choices: [[straighten, 摆正]]
- says: >-
    video, animate, animation, slideshow, pdf, svg, psd, vectorize, heic, 3d, ico, eps, mp 4, base 64, blurhash,
    timelapse, time lapse, music, sound, meme, live photo, motion photo, boomerang, cinemagraph, icns, ai file, dxf,
    视频, 动画, 动图, 动起来, 矢量, 矢量图, 延时, 音乐, 背景音乐, 表情包, 实况照片, 动态照片, 动态图, (做成|做个|生成)幻灯片, 电子相册
  because:
    - I write only JPEG, PNG, WebP, TIFF, AVIF, JPEG XL, GIF and BMP pictures. Will one of those do?
    - 只能输出 JPEG、PNG、WebP、TIFF、AVIF、JPEG XL、GIF 和 BMP 图片。用其中一种可以吗？
  choices: [[save as jpg, 保存为 jpg], [save as png, 保存为 png], [save as webp, 保存为 webp]]
- says: film grain, grain, add [some|a bit of] (grain|noise), 加[点|些](颗粒|噪点), 颗粒感
  because:
    - I cannot add grain. Would the film look do?
    - 不支持加颗粒。可以改为胶片风格吗？
  choices: [[film look, 胶片风格], [matte look, 哑光风格]]
- says: >-
    upload, email, publish, send, post them, ftp,
    (push|sync|copy) (them|these|it) to (s 3|the server|the cdn|dropbox|google drive|my site), deploy, 上传, 发送, 发给,
    转发给, 发到, 同步到, 存到云盘, 传到服务器
  because:
    - I only edit files, and send them nowhere. What should change in them?
    - 只能修改文件，不会发送或上传。照片要怎么改？
- says: >-
    (what|whats) [is|are] in, (who is|whos) in (this|these|it), describe, who is (this|that), identify, where was, ocr,
    [write] alt (text|tags), transcribe, tag them, keywords,
    write [a|some|the] [product] (description|descriptions|copy|titles|listing), write (captions|alt tags|hashtags),
    hashtags, rate (them|these), read the text, extract the text, recognize,
    (里|里面|上|中)(有|是)(什么|啥|谁), 是谁, 描述, 识别, 提取文字, 哪张最好, 打分, 评[个|一下]分数, 数一数, 识图, 读出文字,
    自动配文, 生成文案, (alt|替代)(文本|文字|描述|标签|属性)
  because:
    - I cannot see what a photo shows; that takes a vision model (PHOTOAGENT_MODEL). What should change in it?
    - 看懂照片内容需要视觉模型（PHOTOAGENT_MODEL）。照片要怎么改？
- says: megapixel, 万像素
  because:
    - I size photos by width, height, long edge or short edge. Which should it be, such as “1600 px”?
    - 尺寸可以按宽、高、长边或短边指定。要多大？比如“长边 1600”。
- says: cmyk, convert to adobe rgb
  because:
    - I save photos in sRGB, or in the RGB profile that they have. Which should it be?
    - 只能保存为 sRGB，或保留照片原有的 RGB 色彩空间。要哪一种？
  choices: [[convert to sRGB, 转成 sRGB], [keep the colour profile, 保留色彩空间]]
- says: translate, change the language, rewrite the text, 翻译, 改文字内容, 改成英文, 改成中文
  because:
    - I cannot translate text in a photo. Should it be removed, and new text added?
    - 无法翻译照片里的文字。要去掉它再加上新的文字吗？
- says: >-
    slugify, kebab case, snake case, camel case, title case, (replace|swap) [the] (spaces|underscores) (with|for),
    (spaces|underscores) to (dashes|hyphens|underscores), 空格(换|改|替换)(成|为), respell the names, 改写文件名
  because:
    - I can put a file's name in lower or upper case, add to it or replace it, but not respell it. What should the files be called?
    - 文件名可以改大小写、加前后缀或整个替换，但无法改写其中的字符。文件要怎么命名？
  choices: [[number the files, 按序号重命名], [rename by date taken, 按拍摄日期重命名]]
- says: >-
    invert, duotone, split tone, split toning, selective color, color splash, 黑金(风格|色调|风|滤镜), 反色, 反相, 色调分离, 局部彩色
  because:
    - I cannot invert colours, or keep or tone some of them. Would one of these do?
    - 无法反色，也无法只保留或分别调整某些颜色。下面这些可以吗？
  choices: [[cinematic look, 电影感], [black and white background, 背景黑白], [more vivid, 更鲜艳]]
- says: one hue, hsl, color mixer, 单个颜色, 可选颜色, 混色器, (红|橙|黄|绿|蓝|紫)色(调暗|调亮|调淡|调浓|调深|调浅)
  because:
    - I cannot change one hue by itself. Name the thing, as in “make the grass less saturated”, or change every colour?
    - 无法单独调整某一种颜色。可以说出是哪样东西（如“草地饱和度低一点”），或者调整所有颜色？
  choices: [[less saturated, 降低饱和度], [more vivid, 更鲜艳]]
- says: >-
    overwrite, in place, (delete|replace) the originals, cull, dedupe, sort into folders, flatten the folders,
    sort (them|these|the photos) into (folders|albums|groups), group (them|these) by, organize (them|these) (into|by),
    zip (them|these), 覆盖原图, 删除原图, 去重, 分类, 打[个]包, [打|打成|做成|压成|弄成][个|一个]压缩包,
    分文件夹, 按人分
  because:
    - I never change, move or delete originals; edited copies go to the output folder. What should change in them?
    - 不会修改、移动或删除原图，修改结果保存在输出文件夹。照片要怎么改？
- says: >-
    (room|space) (at|on|to) the (top|bottom|left|right|side) for (text|copy|a headline|a title|a caption|a logo),
    copy space, rule of thirds, 三分法[构图], (上面|上方|顶部|左边|右边|下面|一侧)留[点|些|出](位置|空间|地方)[放|写|加]
  because:
    - I centre the subject with even margins, and cannot place it to one side. Would a wider margin do?
    - 只能让主体居中、四周均匀留白，无法偏向一侧。多留些白可以吗？
  choices: [[leave more margin, 多留点白], [centre the product, 主体居中]]
- says: banding, deband, posterization, 色带, 去色带, 色阶断层, 色彩断层
  because:
    - I cannot remove banding. Would less noise help?
    - 无法去除色带。降噪可以吗？
  choices: [[remove the noise, 降噪]]
- says: (separate|split|extract) [the|each] layers, into layers, 图层, 分层
  because:
    - I write flat pictures, with no layers. Should the subject be cut out?
    - 只能输出不分图层的图片。要把主体抠出来吗？
  choices: [[remove the background, 抠图]]
- says: scratch that, i changed my mind, no wait, wait no, actually no, 哦不, 说错了, 打错了
  because:
    - I cannot tell how much of the request that takes back. What should be done?
    - 不确定要撤回前面的哪一部分。最后想怎么处理？
- says: >-
    did you, (have|has) (these|they|it|this) [already] been, is (it|this) too, are (these|they) too,
    (is it|is this|are these|are they) (blurry|sharp|noisy|crooked|overexposed|underexposed|in focus)
  because:
    - That asks about the photos, which I cannot judge. What should change?
    - 这是在问照片的情况，我无法判断。想怎么修改？
  choices: [[enhance, 一键美化]]
- says: add an object, 添加物体
  because:
    - I cannot draw a new thing into a photo. I can put in a picture file, as in “add logo.png”. What should be done?
    - 无法在照片里画出新的东西，但可以放入图片文件（如“加 logo.png”）。想怎么处理？
- says: (subject|product|sticker) outline, (主体|轮廓)描边
  because:
    - I put borders round the whole photo, and cannot trace the subject. Would one of these do?
    - 只能给整张照片加边框，无法沿主体描边。下面这些可以吗？
  choices: [[add a white border, 加白边], [add a shadow, 加阴影]]
- says: partial cutout, 局部抠图
  because:
    - I remove or replace the whole background, and not a part of it. What should be done?
    - 只能去掉或替换整个背景，无法只处理其中一部分。想怎么处理？
- says: crop to a detail, 裁出局部
  because:
    - I cannot find that part to crop to. Where is it, such as “keep the left half”?
    - 无法找到这一块来裁剪。它在哪里？比如“保留左半边”。
- says: search the photos, 查找照片
  because:
    - I pick photos only to edit them, as in “brighten the dark ones”, and never delete any. What should change?
    - 挑选照片只是为了修改（如“把暗的照片调亮”），不会列出或删除照片。想怎么修改？
- says: crop past a thing
  because:
    - I crop by amounts, such as “crop 20% off the left”, and paint a thing out after “remove …”. Which should it be?
    - 可以按比例裁（如“左边裁掉 20%”），也可以把它抹掉（请说“去掉……”）。要哪一种？
- says: tidy a place, 整理某处
  because:
    - What should go from there? Name it, as in “remove the cups”, or say how it should look, as in “less hazy”.
    - 要去掉那里的什么？请说出来（如“去掉杯子”），或说明想要的效果（如“去雾”）。
- says: pad some sides, 单侧补边
  because:
    - I add the same margin on all four sides, or pad to a shape such as 4:5. Which should it be?
    - 可以四周留同样宽的边，或补边到某个比例（如 4:5）。要哪一种？
  choices: [[add a 5% margin, 四周留 5% 边距], [pad to a square, 补边成正方形]]
- says: patterned border, 花式边框
  because:
    - I draw borders in one plain colour. Which should it be, such as “a cream border”?
    - 只能加单色边框。要什么颜色？比如“加米色边框”。
  choices: [[add a white border, 加白色边框], [add a black border, 加黑色边框]]
- says: empty one field
  because:
    - I can strip the location or all the metadata, but no other field by itself. Which should go?
    - 可以去掉定位或全部元数据，无法单独清除其他字段。要去掉哪些？
  choices: [[strip the metadata, 去掉元数据], [remove the location, 去掉定位]]
- says: 遮住用户图标
  because:
    - I can hide faces and text, and cannot find an avatar that shows no face. Which should be hidden?
    - 可以遮住人脸和文字，但找不到没有人脸的头像。要遮哪些？
  choices: [["hide the faces and the text", 给人脸和文字打码], [hide the text, 给文字打码]]
- says: 虚实待定
  because:
    - Should that be blurred, or is it blurry and to be sharpened?
    - 是要把它虚化，还是它拍糊了、要变清晰？
- says: draw a counter
  because:
    - I number the files, and can write a file's name on its photo. Which should it be?
    - 可以给文件编号，也可以把文件名写在照片上。要哪一种？
  choices: [[number the files, 按序号重命名], [stamp the file name, 印上文件名]]
- says: write a field
  because:
    - I keep or strip the metadata, and write none. Should it go on the photo, as in “add the text "© Ana"”?
    - 只能保留或去掉元数据，无法写入。要改为加在画面上吗？比如“加水印"© 小林"”。
- says: 哪种修图
  because:
    - What kind of repair should come first?
    - 要先怎么修？
  choices: [[restore the old photo, 修复老照片], [enhance, 一键美化]]
- says: 哪种斑点
  because:
    - Are the spots on the skin, on an old print or on a thing?
    - 斑点是在皮肤上、老照片上，还是在物品上？
  choices: [[smooth the skin, 磨皮], [restore the old photo, 修复老照片], [remove the stains, 去掉污渍]]
- says: 倒反待定
  because:
    - Are they upside down, or mirrored?
    - 是上下颠倒了，还是左右反了？
  choices: [[rotate 180 degrees, 旋转180度], [flip horizontally, 水平翻转]]
