# Nouns, besides those that the finder lists in tools/finding/nouns.toml.

region:
  subject: >-
    subject, main subject, product, item, foreground, main object, merchandise, goods, model,
    主体, 产品, 商品, 前景, 主角, 物品, 宝贝, 人物, 人像, 模特
  background: >-
    background, back ground, backdrop, bg, surroundings, (in|at|from) [the] [far] (background|back ground), 背景, 底色, 背景色, 底,
    背景[里|中|上|里面]的
  face: face, facial, skin, complexion, skin tone, 脸, 脸部, 面部, 人脸, 脸蛋, 脸色, 皮肤, 肤色, 肌肤
# The background as the place where something is.
located: (in|at|from) [the] [far] (background|back ground), 背景[里|中|上|里面]的
# Beside "background" or "foreground", these add nothing.
scenery: wall, landscape, scenery, area, object, 墙, 墙面
sky: sky, 天空, 天
# What people sell. In a product photo it is the subject.
goods: >-
  jacket, coat, shirt, t shirt, tshirt, tee, blouse, sweater, jumper, hoodie, sweatshirt, cardigan, dress, skirt, pants,
  trousers, jeans, shorts, leggings, suit, vest, clothes, clothing, garment, outfit, fabric, scarf, hat, cap, sock, shoe,
  sneaker, boot, sandal, bag, tote, tote bag, handbag, backpack, purse, wallet, belt, watch, mug, cup, bottle, vase, bowl, plate, lamp,
  chair, sofa, couch, cushion, pillow, blanket, towel, rug, toy, case, box, packaging, car, bike, bicycle, umbrella,
  headphones, kettle, candle, ring, necklace, earring, bracelet, jewelry, sunglasses, furniture, truck, van,
  衣服, 外套, 夹克, 上衣, 衬衫, 衬衣, t恤, 毛衣, 卫衣, 大衣, 羽绒服, 风衣, 西装, 裙子, 连衣裙, 裤子, 服装, 面料, 布料, 围巾, 帽子, 袜子, 鞋, 鞋子,
  靴子, 包, 包包, 帆布包, 背包, 手提包, 钱包, 皮带, 手表, 杯子, 瓶子, 花瓶, 碗, 盘子, 灯, 椅子, 沙发, 抱枕, 毛巾, 玩具, 手机壳, 盒子, 包装, 车, 汽车, 车身, 伞,
  耳机, 蜡烛, 戒指, 项链, 耳环, 手链, 首饰, 家具
# Goods that are photographed by themselves and that no local model finds by name, so that they stand for the subject.
wares: >-
  jacket, coat, shirt, t shirt, tshirt, tee, blouse, sweater, jumper, hoodie, sweatshirt, cardigan, dress, skirt, pants,
  trousers, jeans, garment, fabric, 衣服, 外套, 夹克, 上衣, 衬衫, 衬衣, t恤, 毛衣, 卫衣, 大衣, 羽绒服, 风衣, 裙子, 连衣裙, 裤子, 面料,
  shoe, sneaker, boot, sandal, wallet, candle, ring, necklace, earring, bracelet, jewelry, headphones, kettle, packaging,
  鞋, 鞋子, 靴子, 钱包, 蜡烛, 戒指, 项链, 耳环, 手链, 首饰, 耳机, 包装, 手机壳
thing: >-
  (everyone|everybody|people) but, berry, strawberry, hair, eyebrow, beard, hand, arm, leg, neck, body, head, nose, cheek, forehead, grass, tree, leaf, leaves, foliage,
  greenery, flower, plant, bush, water, sea, ocean, lake, river, pool, beach, mountain, hill, cloud, sun, moon, rock, road,
  street, floor, ground, wall, ceiling, window, door, building, house, city, bridge, tower, fence, pole, post, wire, cable,
  cord, power line, sign, trash, trash can, trashcan, bin, garbage, rubbish, litter, food, fruit, table, logo, label, tag,
  price tag, sticker, license plate, number plate, mirror, reflection, glare, flare, lens flare, stain, mark, glasses,
  object, stuff, clutter, hanger, mannequin, statue, screen, room, landscape, scenery, light pole, street light, tattoo,
  头发, 眉毛, 胡子, 手, 手臂, 腿, 脖子, 身体, 草, 草地, 草坪, 树, 树木, 树叶, 树枝, 花, 植物, 水, 水面, 海, 海水, 大海, 湖, 山, 云, 太阳, 路, 地面, 地上,
  地板, 墙, 墙面, 窗户, 门, 建筑, 房子, 楼, 栏杆, 电线, 电线杆, 杆子, 招牌, 广告牌, 牌子, 垃圾, 垃圾桶, 食物, 桌子, 桌面, 标志, 商标, 标签, 吊牌, 价签,
  贴纸, 车牌, 镜子, 反光, 污渍, 眼镜, 杂物, 东西, 衣架, 二维码, 纹身
# Words that say which thing is meant.
adjective: >-
  behind, little, small, big, large, tall, short, old, older, young, younger, other, far, distant, back, front, main, female, male,
  two, three, four, five, extra, unwanted, distracting, busy, cluttered, messy, random, 小, 大, 后面, 后边, 前面, 旁边, 远处, 身后, 多余, 其他, 那个, 这个,
  两个, 那只, 那辆, 这件, 那件, 这个, 这款, 这双, 这条
