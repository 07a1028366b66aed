examples:
  - [smooth the skin, 磨皮]
edits:
  - level: strength
    says: >-
      airbrush, skin (retouch|retouching|smoothing|softening), frequency separation, beauty retouch, skin cleanup,
      complexion cleanup, skin work, (even|smooth) out (her|his|their|the) complexion, 磨皮, 磨[一]下皮, 祛痘, 祛斑,
      去痘, 美肤, 嫩肤, 修皮, 修[一]下皮肤, 磨磨皮, 磨个皮, 轻磨皮, 祛皱, 皮肤处理, 修肤, 净肤, 遮瑕, 磨下皮, 轻磨,
      磨一磨皮, 磨(点|层)皮, (祛|去|除|消)(个|一下|下|点)(痘|斑|皱), 祛(痘印|黑头|黄气), 点痘, 修痘, 匀肤, 柔肤, 润肤,
      水光肌, 高低频, 中性灰, 双曲线
    faults: >-
      blemish, acne, pimple, zit, wrinkle, freckle, fine lines, pores, (skin|facial) imperfections, breakout,
      spots on (her|his|the|my|their) (face|skin), (bags|circles) under (the|her|his|my) eyes, dark circles, eye bags,
      oily skin, shiny skin, uneven skin, crows feet, uneven skin tone, blackhead, whitehead, acne scars, red spots,
      blotches, blotchy skin, redness on (her|his|the) (face|skin|cheeks), age spots, sun spots on (her|his) face,
      laugh lines, frown lines, under eye (bags|circles|shadows),
      shine on (his|her|the|their) (forehead|face|nose|skin), forehead shine, sweaty, (flaky|dry|peeling) skin,
      baby acne, rash, razor (burn|bumps|rash), rosacea, pockmarks, milia,
      shine off (his|her|the|their) (forehead|face|nose|skin), greasy skin, t zone shine, 痘, 痘痘, 痘印, 痘坑, 雀斑,
      色斑, 斑点, 斑, 皱纹, 细纹, 毛孔, 瑕疵, 法令纹, 黑眼圈, 眼袋, 闭口, 粉刺, 油光, 抬头纹, 鱼尾纹, 颈纹, 肤质不好,
      肤色不均[匀], 黑头, 红血丝, 晒斑, 老年斑, 泪沟, 痘疤, 脂肪粒, 出油, 红疹, 湿疹, 脱皮, 痘肌, 汗毛, 卡粉, 浮粉,
      脱妆, 青春痘, 小疙瘩, 疙瘩, 痘子, 暗疮, 黄褐斑, 干纹, 眼纹, 川字纹, 木偶纹, 嘴角纹, 唇纹, 坑坑洼洼,
      油(光满面|腻腻|乎乎|亮亮), 大油田, 起痘, 爆痘, 长痘, 冒痘
    allows: &skin >-
      smooth, smooth out, soften, skin, face, complexion, facial, woman, man, girl, model, person, forehead, chin,
      cheek, nose, neck, under the eyes, around the eyes, 皮肤, 脸, 脸部, 面部, 肌肤, 人物, 人像, 模特, 自然, 额头,
      下巴, 脸颊, 鼻子, 脖子, 眼角, 眼周, 手上, 身上, 两个人, 妆面, 小, 几颗, 一颗, 颗, 点掉, 盖一盖, 遮一遮, 遮一下,
      脸蛋, 眼下, 嘴角, 鼻翼, 鼻头, 两颊, 几个, 几处, 两颗
  - level: strength
    says: >-
      smooth, smoother, smoothen, smooth out, smoothing, soften, softer, retouch, clean up, clear up, even out,
      flawless, soft, 光滑, 平滑, 细腻, 柔化, 嫩, 磨, 顺, 顺滑, 通透, 干净, 修匀, 匀, 均匀, 轻磨, 磨一磨, 磨磨, 细嫩,
      水嫩, 滑嫩, 光洁, 嫩滑, 柔滑, 匀净, 过一遍
    faults: rough, spots, irregularities, imperfections, 粗糙
    beside: skin, face, complexion, skin tone, 皮肤, 脸, 脸部, 面部, 肌肤, 肤色
    allows: *skin
