# What people ask for and no tool does. A clause that is not understood and holds one of these words gets its reason.

- says: colorize, add [a] color, in full color, restore [the] color to, 上色, 着色, 变彩色, 变成彩色, 彩色化, 转彩色
  because:
    - I cannot colour a black-and-white photo. Should the colours that it has be stronger instead?
    - 无法给黑白照片上色。要改为加强已有的色彩吗？
- says: >-
    slim, slimmer, thinner, skinnier, skinny, fatter, taller, younger, muscular, smile, double chin, reshape, makeup,
    open (the|his|her|their|my) eyes, lose weight, hairstyle, 瘦, 瘦脸, 瘦身, 瘦腿, 大眼, 长腿, 拉腿, 增高, 双下巴, 微笑, 笑, 睁眼, 化妆,
    发型, 年轻, 胖
  because:
    - I never reshape faces or bodies. Would smoother skin or better light on the face help?
    - 不支持改变五官或身材。可以改为磨皮或提亮面部吗？
- says: collage, stitch, merge, combine, side by side, face swap, swap [the] faces, 拼图, 拼接, 拼成, 合并, 九宫格, 换脸, 换头
  because:
    - Each photo is edited by itself, so I cannot combine them. What should change in each?
    - 每张照片是单独处理的，无法拼合。每张要怎么改？
- says: video, animate, animation, slideshow, pdf, svg, psd, vectorize, heic, 3d, 视频, 动画, 动图, 动起来, 矢量, 矢量图
  because:
    - I write only JPEG, PNG, WebP, TIFF, AVIF, GIF and BMP pictures. Will one of those do?
    - 只能输出 JPEG、PNG、WebP、TIFF、AVIF、GIF 和 BMP 图片。用其中一种可以吗？
- says: add [a|some] [white|black|thin] (border|frame|grain), film grain, grain, rounded corners, round the corners, 边框, 相框, 圆角, 加[点]颗粒, 颗粒感
  because:
    - I cannot add frames or grain. Would padding to a shape (“pad to 1:1”) or the film look do?
    - 不支持边框或颗粒。可以改为补边（“补白边到 1:1”）或胶片风格吗？
- says: upload, email, publish, send, 上传, 发送, 发给, 发到, 打印
  because:
    - I only edit files, and send them nowhere. What should change in them?
    - 只能修改文件，不会发送或上传。照片要怎么改？
- says: dpi, ppi, inch, inches, cm, mm, 英寸, 厘米, 毫米
  because:
    - I size photos in pixels. How many pixels should they be?
    - 尺寸以像素为单位。需要多少像素？
- says: >-
    (what|whats) [is|are] in, (who is|whos) in (this|these|it), describe, who is (this|that), identify, where was, (里|里面|上|中)(有|是)(什么|啥|谁), 是谁, 描述, 识别
  because:
    - I cannot see what a photo shows; that takes a vision model (PHOTOAGENT_MODEL). What should change in it?
    - 看懂照片内容需要视觉模型（PHOTOAGENT_MODEL）。照片要怎么改？
- says: (amazon|etsy|ebay|shopify) (ready|compliant|main image), (fit|ready|optimize|suitable) for (amazon|etsy|ebay|shopify), (淘宝|天猫|亚马逊)主图
  because:
    - Marketplaces have recipes, such as “photoagent run amazon-main”. Or which background and size do you want?
    - 电商平台有现成的配方，比如“photoagent run taobao”。或者，要什么背景和尺寸？
- says: (short|shorter|shortest) (edge|side), megapixel, 短边, 万像素
  because:
    - I size photos by width, height or long edge. Which should it be, such as “1600 px”?
    - 尺寸可以按宽、高或长边指定。要多大？比如“长边 1600”。
- says: srgb, cmyk, adobe rgb, color (space|profile), 色彩空间
  because:
    - Every photo is saved in sRGB. What else should change?
    - 所有照片都保存为 sRGB。还要改什么？
- says: translate, 翻译
  because:
    - I cannot translate text in a photo. Should it be removed, and new text added?
    - 无法翻译照片里的文字。要去掉它再加上新的文字吗？
- says: >-
    [the] (first|last|second|third|other) [two|three|few] (photo|picture|image|pic|shot), [the] (first|last|second|third) one,
    (some|one|two|half|a few|most) of (them|these|the photos|the pictures|the images), one (photo|picture|image),
    (第|前|后|最后)(一|二|两|三|四|五|几)张, 有几张, 其中(一|几)张, 部分(照片|图片)
  because:
    - A plan applies to every photo, so name just those files on the command line. What should change in all of them?
    - 计划会用于每一张照片，只改几张请在命令行里只写这几个文件。所有照片要怎么改？
