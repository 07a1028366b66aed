# Nouns, besides those that the finder lists in tools/finding/nouns.toml.

region:
  subject: >-
    subject, main subject, product, item, foreground, main object, merchandise, goods, model, 主体, 产品, 商品, 前景,
    主角, 物品, 宝贝, 人物, 人像, 模特
  background: >-
    background, back ground, backdrop, bg, surroundings, (in|at|from) [the] [far] (background|back ground), environment,
    back drop, out of the background, (corner|side|edge|middle) of the background, 背景, 底色, 背景色, 底,
    背景[里|中|上|里面]的, 背静, 背景(里|中|里面)(那|这)(个|些|根|辆|只|堆|块|条|位), 背景布, 背景纸, 背景板, 背景墙
  face: face, facial, skin, complexion, skin tone, 脸, 脸部, 面部, 人脸, 脸蛋, 脸色, 皮肤, 肤色, 肌肤
# The background as the place where something is.
located: >-
  (in|at|from) [the] [far] (background|back ground), out of the background, (corner|side|edge|middle) of the background,
  背景[里|中|上|里面]的, 背景(里|中|里面)(那|这)(个|些|根|辆|只|堆|块|条|位)
# Beside "background" or "foreground", these add nothing.
scenery: wall, landscape, scenery, area, object, 墙, 墙面
sky: sky, 天空, 天
# What people sell. In a product photo it is the subject.
goods:
  common: >-
    top, jacket, coat, shirt, t shirt, tshirt, tee, blouse, sweater, jumper, hoodie, sweatshirt, cardigan, dress, skirt,
    pants, trousers, jeans, shorts, leggings, suit, vest, clothes, clothing, garment, outfit, fabric, scarf, hat, cap,
    sock, shoe, sneaker, boot, sandal, bag, tote, tote bag, handbag, backpack, purse, wallet, belt, watch, mug, cup,
    bottle, vase, bowl, plate, lamp, chair, sofa, couch, cushion, pillow, blanket, towel, rug, toy, case, box,
    packaging, car, bike, bicycle, umbrella, headphones, kettle, candle, ring, necklace, earring, bracelet, jewelry,
    sunglasses, furniture, truck, van, gown, robe, pajamas, swimsuit, bikini, bra, underwear, polo, tank top, blazer,
    parka, fleece, knit, uniform, apron, beanie, glove, tie, slipper, heels, trainer, loafer, clutch, pouch, luggage,
    suitcase, jar, tube, pot, pan, teapot, tumbler, flask, glassware, soap, perfume, cosmetics, lipstick, serum,
    skincare, pendant, brooch, charm, keychain, figurine, doll, plushie, ornament, poster, artwork, notebook, planner,
    phone case, gadget, device, speaker, charger, armchair, stool, desk, cabinet, shelf, bed, mattress, duvet, bedding,
    curtain, upholstery, basket, planter, cake, dish, merch, sku, pair, lampshade, swimwear, apparel, footwear,
    accessory, leather, suede, wool, cotton, silk, velvet, material, shell, casing, housing, kimono, sari, abaya, hijab,
    romper, jumpsuit, overalls, onesie, tracksuit, joggers, sweatpants, chinos, trench coat, raincoat, windbreaker,
    puffer, anorak, poncho, shawl, tunic, camisole, crop top, bodysuit, lingerie, nightgown, clog, flip flop, stiletto,
    satchel, duffel, briefcase, crossbody, fanny pack, cardholder, lanyard, wristband, cufflink, anklet, bangle, choker,
    tiara, hairpin, scrunchie, headband, eyeglasses, smartwatch, earbuds, headset, keyboard, power bank, router,
    blender, toaster, mixer, cookware, skillet, saucepan, cutlery, coaster, tray, jug, pitcher, decanter, thermos,
    lunchbox, water bottle, diffuser, lotion, shampoo, mascara, nail polish, supplement, ottoman, dresser, wardrobe,
    bookshelf, nightstand, headboard, recliner, sideboard, quilt, comforter, tablecloth, napkin, doormat, pottery,
    ceramics, sculpture, greeting card, journal, stationery, yarn, puzzle, stroller, dumbbell, yoga mat, pet bed,
    sarong, kaftan, dungarees, gilet, waistcoat, tuxedo, bow tie, mitten, earmuffs, sun hat, fedora, visor, espadrille,
    moccasin, brogue, wellington, rain boot, cleat, ice skate, skateboard, surfboard, snowboard, racket, golf club,
    fishing rod, sleeping bag, cooler bag, laptop sleeve, tablet case, watch strap, phone holder, car seat cover,
    seat cover, floor mat, bath mat, shower curtain, bathrobe, pillowcase, bed sheet, bedspread, table runner, placemat,
    oven mitt, tea towel, chopping board, cutting board, salt shaker, spice jar, lunch bag, baby bottle, bib, swaddle,
    crib, high chair, rocking chair, bean bag, bar stool, coffee table, side table, dining table, tv stand, floor lamp,
    desk lamp, pendant light, chandelier, wall art, wall clock, alarm clock, plant pot, watering can, bird feeder,
    sharp (knives|scissors), warm [winter] (coats|jackets|socks|blankets), light (fixture|fitting), soft toy, cool bag,
    dark chocolate [bar],
    (vintage|retro) (clothes|clothing|dresses|furniture|jewelry|toys|watches|bags|shirts|jackets),
    noise (canceling|cancelling) (headphones|earbuds), eye shadow [palette], shadow box, 
    olive oil, essential oil, hair oil, matte lipstick, mosaic tile, pencil case, pencil sharpener,
    knife sharpener, water filter, coffee filter, compression (socks|stockings|leggings), blur primer, flip phone,
    sketch book, sketchbook, mirror ball, square (plate|scarf|cushion), round (rug|table|mirror),
    美白(面膜|精华|霜|乳|牙膏|仪|产品), 压缩(饼干|毛巾|面膜|袋|袜|裤|机), 祛(痘|斑|皱)(膏|霜|贴|精华|产品), 磨皮仪, 遮瑕(膏|液|笔|盘),
    马赛克(瓷砖|砖|拼图), 圆角(桌|柜|茶几|尺), 暖(水袋|宝宝|手宝|风机|水壶), 冷(饮|风机|水壶), 亮片[裙|裙子|包], 放大镜, 
    旋转(拖把|椅|餐桌|衣架), 翻转(杯|沙漏), 高光(笔|盘|粉), 阴影(粉|盘|刷), 降噪(耳机|耳塞), 素描(本|纸|铅笔), 水彩(笔|颜料|纸),
    油画(棒|颜料|布), 黑白(条纹|格子|格)(衫|裙|裤|衬衫), 滤镜片, 除雾剂, 修复(霜|精华|面膜),
    dog leash, cat tree, denim, knitwear, teacup, bangle set, art print, perfume bottle, diamond, 衣服, 外套, 夹克,
    上衣, 衬衫, 衬衣, t恤, 毛衣, 卫衣, 大衣, 羽绒服, 风衣, 西装, 裙子, 连衣裙, 裤子, 服装, 面料, 布料, 围巾, 帽子, 袜子,
    鞋, 鞋子, 靴子, 包, 包包, 帆布包, 背包, 手提包, 钱包, 皮带, 手表, 杯子, 瓶子, 花瓶, 碗, 盘子, 灯, 椅子, 沙发, 抱枕,
    毛巾, 玩具, 手机壳, 盒子, 包装, 车, 汽车, 车身, 伞, 耳机, 蜡烛, 戒指, 项链, 耳环, 手链, 首饰, 家具, 短袖, 长袖,
    短裤, 牛仔裤, 半身裙, 旗袍, 汉服, 睡衣, 内衣, 泳衣, 马甲, 开衫, 针织衫, 打底衫, 运动鞋, 高跟鞋, 拖鞋, 凉鞋, 皮鞋,
    手套, 领带, 行李箱, 箱子, 水杯, 保温杯, 茶壶, 茶具, 锅, 罐子, 香水, 口红, 化妆品, 护肤品, 面膜, 手镯, 吊坠, 饰品,
    珠宝, 摆件, 手办, 玩偶, 公仔, 音箱, 充电器, 数据线, 键盘, 柜子, 茶几, 床, 床单, 被套, 四件套, 窗帘, 地毯, 靠垫,
    灯罩, 台灯, 蛋糕, 菜品, 零食, 茶叶, 货, 货品, 实物, 单品, 样品, 东西, 银饰, 金饰, 鞋面, 包身, 杯身, 瓶身, 外壳,
    机身, 皮面, 皮革, 绒面, 料子, 棉服, 冲锋衣, 皮衣, 西服, 长裙, 短裙, 吊带, 背心, 打底裤, 阔腿裤, 运动裤, 休闲裤,
    家居服, 童鞋, 帆布鞋, 板鞋, 雪地靴, 单肩包, 斜挎包, 双肩包, 腰包, 卡包, 发夹, 发饰, 胸针, 耳钉, 手串, 玉镯, 墨镜,
    腕表, 手环, 鼠标, 充电宝, 路由器, 水壶, 电饭煲, 炒锅, 餐具, 筷子, 托盘, 马克杯, 香薰, 洗发水, 精华, 粉底, 眼影,
    指甲油, 衣柜, 书架, 床头柜, 餐桌, 办公椅, 被子, 毛毯, 桌布, 地垫, 陶瓷, 花盆, 文具, 笔记本, 积木, 婴儿车, 瑜伽垫,
    礼盒, 月饼, 坚果, 防晒衣, 棒球服, 夹克衫, 皮夹克, 毛呢大衣, 棉衣, 棉裤, 秋裤, 瑜伽裤, 哈伦裤, 工装裤, 背带裤,
    百褶裙, 包臀裙, 半裙, 礼服, 校服, 工服, 围裙, 披肩, 丝巾, 口罩, 棒球帽, 渔夫帽, 毛线帽, 马丁靴, 短靴, 长靴, 乐福鞋,
    老爹鞋, 洞洞鞋, 拉杆箱, 化妆包, 电脑包, 收纳盒, 收纳箱, 置物架, 鞋架, 砧板, 菜刀, 饭盒, 奶瓶, 围兜, 浴巾, 浴袍,
    枕套, 枕头, 床垫, 凉席, 坐垫, 脚垫, 餐垫, 吧台椅, 电视柜, 落地灯, 吊灯, 挂画, 挂钟, 闹钟, 加湿器, 吹风机, 电风扇,
    猫窝, 狗窝, 牵引绳, 滑板, 球拍, 鱼竿, 帐篷, 袖套, 护膝, 腰封, 胸衣, 文胸, 内裤, 秋衣, 保暖内衣, 连体衣, 爬服,
    亲子装, 情侣装, 泳裤, 沙滩裤, 雨衣, 雨靴, 遮阳帽, 耳罩, 领结, 袖扣, 发箍, 发圈, 发簪, 脚链, 项圈, 钥匙扣, 冰箱贴,
    贺卡, 手账, 书签, 钢笔, 笔袋, 毛绒玩具, 花束, 干花, 多肉植物, 盆栽, 香皂, 牙刷, 梳子, 化妆刷, 美妆蛋, 假发,
    隐形眼镜, 茶饼, 酒瓶, 咖啡豆, 果干, 饼干, 调料, 大米, 玻璃瓶, 玻璃杯, 帆布袋, 手提袋, 布袋, 茶叶罐, 礼品盒, 包装盒,
    陶罐, 水果, 面包, 甜品, 奶茶, 沙发套, 书包, 童装裙, 牛仔外套, 陶瓷杯, 陶器, 瓷器, 紫砂壶, 银戒, 绿植, 手工皂,
    香薰蜡烛, 手作, 钻戒, 玉石, 鲜花
  # These are all `wares` too.
  alone: &alone >-
    bath bomb, wax melt, reed diffuser, incense, lip balm, lip gloss, moisturizer, cleanser, sunscreen, eyeshadow,
    press on nails, crystal, geode, locket, signet ring, hoop earring, stud earring, enamel pin, keyring, key ring,
    fridge magnet, bookmark, washi tape, tarot card, trading card, board game, action figure, model kit, lego set,
    soft toy, amigurumi, macrame, bauble, suncatcher, terrarium, bonsai, succulent, stoneware, earthenware, porcelain,
    tableware, dinnerware, kitchenware, silverware, homeware, charcuterie board, rolling pin, dutch oven, french press,
    coffee grinder, air fryer, jam, chutney, preserves, hot sauce, granola, fudge, macaron, cupcake, brownie,
    coffee beans, loose leaf tea, protein powder, vitamins, dog (collar|bandana|treat|toy|bed|harness),
    cat (collar|toy|bed), fishing lure, fly reel, spare part, car part, auto part, fastener, bearing, gasket, drill,
    power tool, wrench, circuit board, graphics card, game console, keycap, mouse pad, vinyl record, record sleeve,
    cassette, postage stamp, banknote, collectible, memorabilia, guitar pedal, scarves, phone cover,
    (不粘|平底|铸铁|砂|汤|奶|蒸|高压|电|火|铁|珐琅)锅, 锅具, 厨具, 刀具, 炊具, 杯具, 酒具, 碗碟, 碗筷, 瓷碗, 瓷盘, 餐盘,
    果盘, 茶盘, 盖碗, 茶盏, 建盏, 茶宠, 杯垫, (咖啡|烧水|保温|手冲|铁|银|油)壶, (密封|储物|玻璃|调料|存钱)罐, 坛子,
    保鲜盒, 便当盒, 纸巾盒, 首饰盒, 收纳(袋|篮|柜|架), 竹篮, 藤编篮, 烛台, 香炉, 线香, 小夜灯, 灯具, 灯饰, 壁灯, 装饰画,
    壁纸样, 板材, 型材, 花洒, 沙发垫, 凉被, 蚕丝被, 乳胶枕, 蚊帐, 拖把头, 洗衣液, 洗洁精, 抽纸, 湿巾, 棉签, 纸尿裤,
    (榨汁|破壁|豆浆|咖啡|洗碗|洗衣|饮水|打印|缝纫|游戏|收音|对讲|挂烫|扫地|投影|跑步)机,
    (净水|吸尘|取暖|热水|净化|按摩|扩音|剃须|卷发|变压|适配|传感|控制|连接|散热)器, 空气炸锅, 电磁炉, 剃须刀, 电动牙刷,
    投影仪, 扫地机器人, 家电, 小家电, 电器, 平板壳, 保护壳, 保护套, 钢化膜, 手机(膜|支架), 充电(头|线), 耳机(壳|套),
    鼠标垫, 键帽, 硬盘, u盘, 显卡, 主板, 电路板, 手电筒, 行车记录仪, 零部件, 轴承, 齿轮, 阀门, 水泵, 电机, 模具, 扳手,
    螺丝刀, 电钻, 工具箱, 汽配, 车模, (面|眼|防晒|护手|隔离)霜, (精华|粉底|卸妆|沐浴|洗手)液, (爽肤|卸妆|花露)水, 乳液,
    洗面奶, 沐浴露, 护发素, 身体乳, 精油, 唇釉, 唇膏, 眼影盘, 气垫, 散粉, 睫毛膏, 眉笔, 穿戴甲, 美甲片, 牙膏, 彩妆,
    (银|金|玉|翡翠|珍珠|水晶|玛瑙|琥珀|蜜蜡|苗银)(手镯|镯子|项链|戒指|吊坠|耳环|耳钉|手链|手串|挂件), 和田玉, 蜜蜡,
    镯子, 对戒, 耳坠, 耳夹, 耳饰, 挂件, 挂饰, 佛珠, 文玩, 古玩, 古董, 钱币, 邮票, 木雕, 根雕, 工艺品, 手工艺品, 皮具,
    绣品, 盲盒, 潮玩, 卡牌, 徽章周边, 娃衣, 乐高, 文创, 纪念品, 伴手礼, 礼品, 盆景,
    (牛肉|猪肉|芒果|红薯|葡萄|豆腐|鱼|笋)干, (辣椒|牛肉|果|蘑菇|芝麻)酱, (红|白|黄|米|果|葡萄|清)酒,
    (红|绿|白|花|岩|乌龙|普洱|养生)茶, 龙井, 铁观音, 普洱, 蜂蜜, 燕窝, 海参, 阿胶, 枸杞, 红枣, 核桃, 板栗, 瓜子, 干货,
    特产, 土特产, 农产品, 腊肉, 腊肠, 香肠, 火腿, 卤味, 酱菜, 咸菜, 螺蛳粉, 火锅底料, 粽子, 糕点, 点心, 曲奇, 糖果,
    蛋黄酥, 麻花, 茶油, 橄榄油, 食用油, 五谷杂粮, 保健品, 猫粮, 狗粮, 宠物粮, 猫砂, 土鸡蛋, 大闸蟹, 小龙虾, 海鲜, 生鲜,
    牛排, 羊肉卷, 车厘子, 榴莲, 猕猴桃, 芒果, 荔枝, 脐橙, 水蜜桃, 石榴, 柚子, 哈密瓜,
    (女|男|单|棉|布|球|跑|登山|篮球|足球|小白|豆豆|玛丽珍|学步|劳保)鞋,
    (女|男|手拿|胸|旅行|妈咪|托特|水桶|腋下|中古|登山)包, (羊绒|羊毛|polo|雪纺|防晒|文化)衫, 方巾, 丝袜, 棉袜, 船袜,
    布样, 哑铃, 跳绳, 钓鱼竿, 渔具, 渔网, 鱼饵, 睡袋, 泳镜, 护具, 猫爬架, 猫抓板
# Goods that are photographed by themselves and that no local model finds by name, so that they stand for the subject.
wares:
  common: >-
    jacket, coat, shirt, t shirt, tshirt, tee, blouse, sweater, jumper, hoodie, sweatshirt, cardigan, dress, skirt,
    pants, trousers, jeans, garment, fabric, shoe, sneaker, boot, sandal, wallet, candle, ring, necklace, earring,
    bracelet, jewelry, headphones, kettle, packaging, gown, swimsuit, blazer, parka, trainer, loafer, jar, perfume,
    pendant, brooch, figurine, merch, apparel, footwear, pottery, ceramics, soap, tote, scarf, blanket, quilt,
    lampshade, lipstick, serum, 衣服, 外套, 夹克, 上衣, 衬衫, 衬衣, t恤, 毛衣, 卫衣, 大衣, 羽绒服, 风衣, 裙子, 连衣裙,
    裤子, 面料, 鞋, 鞋子, 靴子, 钱包, 蜡烛, 戒指, 项链, 耳环, 手链, 首饰, 耳机, 包装, 手机壳, 运动鞋, 高跟鞋, 手镯,
    吊坠, 饰品, 珠宝, 摆件, 手办, 实物, 单品, 货品, 陶瓷杯, 陶器, 瓷器, 紫砂壶, 玻璃瓶, 帆布袋, 帆布包, 罐子, 香水,
    口红, 耳钉, 银饰, 礼盒, 包包, 短袖, 牛仔裤, 皮鞋, 保温杯
  alone: *alone
thing: >-
  (everyone|everybody|people) but, berry, strawberry, hair, eyebrow, beard, hand, arm, leg, neck, body, head, nose,
  cheek, forehead, grass, tree, leaf, leaves, foliage, greenery, flower, plant, bush, water, sea, ocean, lake, river,
  pool, beach, mountain, hill, cloud, sun, moon, rock, road, street, floor, ground, wall, ceiling, window, door,
  building, house, city, bridge, tower, fence, pole, post, wire, cable, cord, power line, sign, trash, trash can,
  trashcan, bin, garbage, rubbish, litter, food, fruit, table, logo, label, tag, price tag, sticker, license plate,
  number plate, mirror, reflection, glare, flare, lens flare, stain, mark, glasses, object, stuff, clutter, hanger,
  mannequin, statue, screen, room, landscape, scenery, light pole, street light, tattoo, features, facial features,
  shoulder, finger, thumb, foot, feet, chin, ear, fur, feather, wing, wood, brick, stone, sand, snow, ice, field,
  forest, woods, lawn, garden, park, path, trail, sidewalk, pavement, wave, waterfall, pond, shore, coast, cliff,
  valley, sunset, sunrise, rainbow, star, fire, flame, smoke, roof, stairs, steps, pillar, column, arch, church, castle,
  temple, skyline, barn, tent, flag, banner, billboard, poster, graffiti, lantern, lamp post, lamppost, streetlight,
  cone, traffic cone, barrier, railing, gate, crane, scaffolding, antenna, pipe, hose, rope, string, thread, leash,
  outlet, socket, plug, switch, vent, radiator, tripod, stand, light stand, clip, clamp, peg, pin, hook, tape, prop,
  ruler, paper, cardboard, crumb, lint, fluff, fingerprint, smudge, scuff, dirt, debris, puddle, weed, branch, twig,
  petal, rose, bug, insect, fly, fish, lion, tiger, monkey, deer, rabbit, squirrel, butterfly, balloon, cake, candle,
  painting, counter, countertop, carpet, tile, fireplace, dashboard, wheel, tire, helmet, cigarette, badge, mole, scar,
  braces, exit sign, firework, coin, yard, fellow, character, clock, sports car, ceiling fan, grandma, grandpa,
  grandmother, grandfather, niece, nephew, aunt, uncle, cousin, parents, (coke|soda|beer|tin|drink) can, mum, mummy,
  mommy, daddy, granny, nan, wire hanger, clothes rack, rack, easel, pedestal, plinth, riser, turntable, light box,
  softbox, reflector, umbrella stand, backdrop stand, gaffer tape, blu tack, fishing line, safety pin, bulldog clip,
  size tag, care label, swing tag, price sticker, price label, barcode sticker, crease mark, scratch mark, water spot,
  lens dust, cobweb, dumpster, wheelie bin, mailbox, postbox, bollard, manhole, drain, telegraph pole, telephone pole,
  pylon, satellite dish, air conditioner, chimney, gutter, drainpipe, street sign, road sign, shop sign, neon sign,
  parking sign, road marking, crosswalk, guardrail, handrail, ladder, shopping cart, pram, pushchair, wheelchair,
  trailer, caravan, tractor, buoy, pier, dock, windmill, fountain, monument, gazebo, porch, balcony, patio, driveway,
  garage, shed, hedge, shrub, palm, cactus, moss, reeds, meadow, desert, dune, canyon, glacier, island, stream, creek,
  seaweed, fire extinguisher, smoke detector, thermostat, light switch, power strip, tissue box, water bottle,
  plastic bag, paper cup, straw, napkin holder, microphone, mic stand, speaker stand, projector, podium, name tag, veil,
  bouquet, corsage, altar, confetti, stray hair, flyaway, bra strap, sweat stain, bloke, chap, passenger, commuter,
  shopper, waitress, bartender, usher, bridesmaid, groomsman, guest, teammate, referee, coach, busker, lifeguard,
  security guard, selfie stick, camera bag, light fixture, ceiling light, skylight, skirting board, doorknob,
  door frame, window frame, coat hook, bookcase, laundry, clothesline, washing line, trampoline, playground,
  picnic table, deck chair, sun lounger, beach towel, sandcastle, footprints, tire tracks, contrail, vapor trail,
  wind turbine, cell tower, radio mast, overhead line, tram line, cable car, speed camera, bus stop, bike rack,
  roadworks, portaloo, porta potty, wet floor sign, menu board, chalkboard, whiteboard, notice board, price list,
  pigeon droppings, bird droppings, oil stain, coffee stain, wine stain, ink stain, rust spot, paint chip,
  chipped paint, peeling paint, loose thread, pet hair, dog hair, cat hair, dust bunny, packing tape, bubble wrap,
  packing peanuts, plastic wrap, protective film, twist tie, zip tie, cable tie, rubber band, clothes peg, clothespin,
  binder clip, push pin, thumbtack, blue tape, masking tape, color checker, tape measure, size sticker, security tag,
  hang tag, younger (sister|brother|son|daughter), snowboarder, skier, surfer, skater, cyclist, rider, climber, runner,
  swimmer, dancer, singer, player, driver, performer, hiker, golfer, pitcher mound, sun rays, rays, sunbeam, plank,
  crate, platform, stake, ground cover, dots, pinhole, scribble, block, glass, line, grid lines, lamp shade,
  counter clutter, sink, freckle, sensor spot, dust spot, spot, speck, hot pixel, toolbar, status bar, cursor,
  mouse pointer, scrollbar, timestamp, date stamp, fly aways, photobomber, crumbs, diamond, residue, browser chrome,
  url bar, other (product|item), distraction, distractions, coffee cup, decoration, vegetation, station,
  (spray|beer|tin|watering|paint|garbage|drink|coke|oil) can, (bottle|glass) of wine, clipboard,
  light (stand|pole|switch|fixture|post|bulb|glare), (fairy|string|christmas|strip|street|flood|spot) lights,
  (extension|power|charging|phone) (lead|cord|cable), (for sale|no entry|fire exit|to let|warning) sign,
  (coffee|water|grease|tea|mud|sweat|paint) (mark|ring|splash|splatter), sellotape, duct tape, sticky residue,
  glue mark, bucket, mop, broom, scaffold, skip bin, digger, sandbag, tarp, tarpaulin, awning, bunting, goalpost,
  hoarding, manhole cover, ashtray, coaster mark, ironing board, airer, baby gate, jogger, dog walker, sunbather,
  onlooker, spectator, caterer, officiant, videographer, assistant, ex boyfriend, ex girlfriend, waterline, swan,
  plumage, promo (text|overlay), annotation, page number, 头发, 眉毛, 胡子, 手, 手臂, 腿, 脖子, 身体, 草, 草地, 草坪,
  树, 树木, 树叶, 树枝, 花, 植物, 水, 水面, 海, 海水, 大海, 湖, 山, 云, 太阳, 路, 地面, 地上, 地板, 墙, 墙面, 窗户, 门,
  建筑, 房子, 楼, 栏杆, 电线, 电线杆, 杆子, 招牌, 广告牌, 牌子, 垃圾, 垃圾桶, 食物, 桌子, 桌面, 标志, 商标, 标签, 吊牌,
  价签, 贴纸, 车牌, 镜子, 反光, 污渍, 眼镜, 杂物, 东西, 衣架, 二维码, 纹身, 海边, 路边, 河边, 湖边, 沙滩, 河, 河水,
  湖水, 瀑布, 雪, 雪地, 森林, 草原, 田, 夕阳, 晚霞, 月亮, 星星, 星空, 屋顶, 楼梯, 台阶, 柱子, 桥, 塔, 路灯, 灯杆, 路牌,
  旗子, 围栏, 栅栏, 井盖, 线头, 毛球, 插座, 开关, 支架, 夹子, 挂钩, 绳子, 胶带, 三脚架, 灯架, 道具, 假人, 人台, 指纹,
  手印, 污点, 脏东西, 落叶, 杂草, 树干, 花朵, 手指, 肩膀, 脚, 胳膊, 痣, 疤, 碎发, 杂毛, 锥桶, 横幅, 涂鸦, 台面, 天花板,
  叶子, 木头, 桌腿, 椅腿, 沙发腿, 展示架, 货架, 底座, 转台, 柔光箱, 反光板, 背景架, 别针, 鱼线, 水洗标, 尺码标, 价格贴,
  合格证, 蜘蛛网, 垃圾箱, 垃圾袋, 塑料袋, 纸杯, 纸巾, 纸箱, 矿泉水瓶, 快递盒, 邮筒, 石墩, 下水道, 电塔, 空调外机, 烟囱,
  水管, 指示牌, 警示牌, 店招, 霓虹灯, 斑马线, 护栏, 扶手, 梯子, 购物车, 轮椅, 码头, 灯塔, 风车, 喷泉, 雕像, 亭子, 阳台,
  院子, 车库, 灌木, 草丛, 芦苇, 沙漠, 小溪, 海浪, 浪花, 灭火器, 监控, 摄像头, 插排, 遥控器, 话筒, 音响, 讲台, 工牌,
  头纱, 捧花, 气球, 彩带, 汗渍, 烟头, 拖把, 扫把, 晾衣杆, 脚手架, 塔吊, 围挡, 路障, 碎屑, 带子, 绳, 服务员, 伴娘, 伴郎,
  宾客, 裁判, 教练, 救生员, 自拍杆, 相机包, 吸顶灯, 射灯, 百叶窗, 踢脚线, 门把手, 窗框, 书柜, 晾衣绳, 秋千, 滑梯, 躺椅,
  脚印, 车辙, 尾迹, 信号塔, 缆车, 公交站, 车棚, 施工围挡, 移动厕所, 菜单牌, 白板, 公告栏, 价目表, 小广告, 牛皮癣, 门牌,
  对联, 灯笼, 花坛, 石头, 水坑, 泥点, 鸟屎, 油渍, 咖啡渍, 墨渍, 锈迹, 掉漆, 猫毛, 狗毛, 毛发, 气泡膜, 保护膜, 塑封,
  扎带, 皮筋, 图钉, 美纹纸, 卷尺, 尺子, 防盗扣, 挂牌, 封条, 包装袋, 填充纸, (个|些|小)黑点, 斑点, 光斑, 字样, 价格标签,
  价格贴纸, 脏点, 毛, 灰, 状态栏, 鼠标指针, 时间戳, 毛絮, 浮毛, 雀斑, 木纹, 牌, 面包屑, 路锥, 树枝丫, 杂物堆, 果皮,
  纸屑, 中文, 英文, 汉字, 外文, 中文字, 英文字, 胶印, 地址栏, (其他|别的|其它|多余)的(商品|产品), 新人, 干扰物, 缝线,
  price, 日期, 字幕, (街|路|庭院|景观)灯, (电|网|高压|天|数据|电源|耳机|晾衣|风筝)线, (旗|栏|灯|天线|监控|路灯)杆,
  (路|门|号码|广告|告示|提示|价格|指路|店铺)牌, (水|油|污|茶|酒|汗|奶|墨)(渍|印|迹|斑),
  (胶带|胶水|折叠|水|鞋|轮胎)(痕迹|痕|印子), 印子, 痕迹, 接缝, 缝隙, 裂缝, 影棚灯, 电缆, 线缆, 插头, 插线板, 排插, 空调,
  暖气片, 风扇, 水桶, 脸盆, 抹布, 衣物, 晾的衣服, 拖鞋架, 快递箱, 包裹, 外卖盒, 饮料杯, 奶茶杯, 易拉罐, 吸管, 打火机,
  烟盒, 烟灰缸, 硬币, 钥匙, 参照物, 板凳, 马扎, 遮阳棚, 摊位, 推车, 三轮车, 警戒线, 隔离带, 铁丝网, 铁栏杆, 围墙,
  高楼大厦, 吊车, 挖掘机, 枯枝, 枯叶, 杂枝, 飞虫, 苍蝇, 蚊子, 无人机影子, 花瓣, 羽毛, 毛发丝, 红墙, 屋檐, 保洁, 清洁工,
  外卖员, 快递员, 工作人员, 司仪, 主持人, 助理, 化妆师, 店主, 顾客, 乘客, 球员, 老头, 老太太, 小哥, 小姐姐, 小哥哥,
  熊孩子, 促销(字|文字|标|信息|语), 广告(字|词|文字), 宣传(字|文字), 角标文字, 马赛克块, 弹幕, 台标水印, 页码, 批注,
  红圈, 箭头标记, 涂改
# Words that say which thing is meant.
adjective: >-
  good, great, nice, perfect, best, bad, ugly, wrong, behind, little, small, big, large, tall, short, old, older, young,
  younger, other, far, distant, back, front, main, female, male, two, three, four, five, extra, unwanted, distracting,
  busy, cluttered, messy, random, left most, nearest, closest, second, third, tiny, huge, stray, parked, annoying,
  loose, elderly, blonde, bald, striped, stripped, checkered, plaid, spotted, polka dot, sleeveless, shirtless, hooded,
  bearded, seated, cropped top, blond, brunette, curly, skinny jeans, wooden, metal, plastic, furry, chubby, lone,
  single, remaining, rear, leftmost, rightmost, (sitting|standing|walking) alone,
  who (doesnt|does not|isnt|is not) [have], without [a|the|any] (hat|shirt|glasses|helmet|jacket|mask|beard|shoes),
  facing away, looking (away|at the camera|into the camera), (closest|nearest) to [the] camera, stained, 好看, 不好,
  好的, 小, 大, 后面, 后边, 前面, 旁边, 远处, 身后, 多余, 其他, 那个, 这个, 两个, 那只, 那辆, 这件, 那件, 这款, 这双,
  这条, 远, 多余的, 难看, 碍眼, 那条, 那根, 那棵, 那块, 那双, 那把, 这把, 那台, 那盆, 那堆, 那片, 那排, 那位, 这位,
  那群, 这只, 这根, 这块, 这台, 一旁, 边上, 角落里, 背后, 近处, 别家, 别人家, 别家的, 别人的, 人家的, 原来那个, 最左边,
  最右边, (上|下|前|后)方的, 戴帽子的, 戴眼镜的, 哑光,
  (路过|经过|走过|乱入|误入|入镜|抢镜|穿帮|挡路|碍事|无关|不相干|不相关|不认识|围观|打酱油|看热闹|露出来|冒出来|伸出来|
  多出来|剩下来|残留)的, (站|坐|蹲|躺|趴|走|跑|停|挂|摆|放|靠|贴|立|飘|晾)着的,
  (骑车|打伞|撑伞|拍照|背包|遛狗|跑步|低头|背对镜头|玩手机|打电话|戴口罩|拎包)的,
  那(家|座|栋|幢|艘|架|盏|面|扇|道|行|串|坨|团|滩|摊|圈|截|段|颗|粒|朵|株|丛|撮|缕|对|俩|几个),
  这(座|盏|面|道|行|串|坨|团|滩|圈|颗|朵|俩), 后头, 前头, 边儿上, 旁边儿, 跟前, 远方, 远景里, 画面边缘, 犄角旮旯,
  头顶上, 脚边, 脚底下, 身旁, 身边那, 乱七八糟的, 乱糟糟的, 供应商的, 供货商的, 厂家的, 同行的, 上家的, 原厂的
# What a product photo may show several of, so that recolouring is told which.
garment: >-
  top, jacket, coat, shirt, t shirt, tshirt, tee, blouse, sweater, jumper, hoodie, sweatshirt, cardigan, dress, skirt,
  pants, trousers, jeans, shorts, leggings, vest, hat, cap, shoe, sneaker, boot, bag, handbag, cushion, pillow,
  lampshade, tie, scarf, belt, couch, curtain, umbrella, 上衣, 外套, 夹克, 衬衫, 衬衣, t恤, 毛衣, 卫衣, 大衣, 羽绒服,
  风衣, 裙子, 连衣裙, 裤子, 短裤, 帽子, 鞋, 鞋子, 包, 包包, 抱枕, 靠垫, 灯罩, 领带, 围巾
# Parts of a product, which a cut-out keeps with it.
part: >-
  logo, label, tag, brand, branding, print, pattern, graphic, stripe, trim, stitching, button, zip, zipper, buckle,
  strap, lace, sole, handle, lid, hardware, collar, cuff, sleeve, pocket, hood, lining, heel, chain, clasp, gem, stone,
  embroidery, text, lettering, hair, emblem, monogram, motif, piping, seam, hem, waistband, drawstring, eyelet, rivet,
  stud, fastening, lace trim, outsole, midsole, tongue, swoosh, bezel, nozzle, spout, knob,
  legs of the (chair|sofa|table), metal parts, wooden parts, gold parts, 标志, 商标, 标签, 吊牌, 图案, 印花, 花纹, 条纹,
  扣子, 纽扣, 拉链, 五金, 肩带, 鞋带, 鞋底, 把手, 盖子, 瓶盖, 领子, 袖子, 口袋, 刺绣, 链条, 文字, 头发, 发丝, 字母,
  品牌标, 绣花, 花边, 蕾丝, 滚边, 走线, 缝线, 腰带, 抽绳, 铆钉, 金属件, 金属扣, 搭扣, 鞋跟, 鞋舌, 表盘, 表带, 喷头,
  壶嘴, 旋钮, 内衬, 里布, 下摆, 袖口, 领口, 帽檐, 提手, 轮子, 木头腿, 椅腿, 桌腿, 木腿,
  (胸口|胸前|背后|袖子|鞋侧|正面|侧面)[上]的(logo|标志|图案|印花|字), (上面|上边)印的(图案|字|logo|花纹)
person: >-
  skin, hair, face, hand, grandma, grandpa, grandmother, grandfather, niece, nephew, aunt, uncle, cousin, parents,
  fellow, mum, mummy, mommy, daddy, granny, nan, snowboarder, skier, surfer, skater, cyclist, rider, climber, runner,
  swimmer, dancer, singer, player, performer, hiker, golfer, younger (sister|brother|son|daughter), 皮肤, 肤色, 头发,
  脸, 手, 五官
# "Blur" on one of these means that it is to be hidden.
private: >-
  face, text, writing, number plate, license plate, licence plate, (rego|reg|registration|car) plate, plate, name,
  address, phone number, email address, house number, serial number, barcode, qr code, signature,
  (personal|private|sensitive) (info|information|data|details), screen, email, e mail, password, api key, token,
  username, id number, account number, card number, shipping label, street sign, kids faces, tag number, vin,
  ip address, url bar, account details, bank details, credit card, social security number, date of birth,
  receipt number, order number, tracking number, name badge, license number, registration number, passport number,
  id card, boarding pass, ticket number, wifi password, access token, secret key, customer (name|names|details|data),
  user (data|details), contact details, phone numbers, home address, post code, postcode, zip code, api keys,
  credential, invoice number, salary, customer email, credit card number, bank card, card details, cvv, iban, sort code,
  reg, rego, imei [number],
  (phone|mobile|cell|policy|patient|member|booking|flight|room|employee|student|tax|vat|chassis) (number|no|id),
  plate number, license tag, home addresses, full name, surname, school (logo|badge|crest), name plate, nameplate,
  session (id|token), auth token, private key, seed phrase, pii, totals, 脸, 人脸, 脸部, 面部, 文字, 字, 车牌, 车牌号,
  姓名, 地址, 电话, 手机号, 电话号码, 门牌号, 身份证号, 二维码, 条形码, 快递单, 单号, (个人|隐私|敏感)信息, 邮箱地址,
  密码, 账号, 银行卡号, 手机号码, 名字, 卡号, 证件号, 订单号, 运单号, 收件人, 收货地址, 微信号, 昵称, 学号, 工号,
  车架号, 金额, 印章, 护照号, 驾驶证号, 社保号, 银行卡, 验证码, 密钥, 用户名, 用户信息, 客户信息, 联系方式, 家庭住址,
  邮编, 聊天内容, 转账金额, 邮箱号, 用户头像, 订单信息, 地址信息, 收件信息, 个人资料, 邮箱, 序列号, 串号, 设备号,
  地址栏, 身份信息, 收款码, 快递单号, 工资, 余额, 条码, 头像和名字, 店名, 快递面单, 面单, ip[地址], 屏幕内容, 手机屏幕,
  (身份证|银行卡|信用卡|会员卡|订单|快递|运单|物流|发票|合同|病历|房间|座位|航班|车票|准考证|工牌|执照|登记证|qq|支付宝|
  账户|座机|联系)(号|号码|编号), 联系电话, 联系人, 真实姓名, 真名, 人名, 住址, 详细地址, 出生日期, 生日信息, 手写签字,
  签字, 公章, 付款码, 小程序码, 健康码, 取件码, 防伪码, 校徽, 胸牌, 铭牌, 薪资, 成本价, 进货价, 群名, 正脸, 长相,
  真人脸, 脸孔
# Nobody mentions one of these except to have it removed.
dirt: >-
  crumb, lint, fluff, fingerprint, smudge, scuff, dirt, debris, stain, (dog|cat|pet|stray) hair, loose thread, cobweb,
  water spot, speck, glare, rubbish, litter, 面包屑, 碎屑, 线头, 毛球, 毛絮, 浮毛, 狗毛, 猫毛, 指纹, 手印, 污渍, 污点,
  油渍, 脏东西, 蜘蛛网, 杂物, 垃圾, 水渍印, 油点, 泥点, 胶印, 胶痕, 头发丝儿, 毛屑, 皮屑, 头屑, 纸屑, 浮尘, 落灰, 脏印,
  手指印, 鸟屎, 烟头
# The columns that a sheet is likely to have, by their other names.
column:
  price: price, price (tag|label|sticker|badge), 价格, 售价, 价签, 价格标签
  title: title, 标题
  sku: sku, 货号
  caption: caption
  text: text
# Common words that would otherwise be read by their characters, as 去年 would be "remove the year".
unknown: >-
  snowing, raining, 去年, 今年, 前年, 过去, 过年, 过道, 过程, 加拿大, 加州, 参加, 大家, 大学, 大门, 大楼, 大厅, 小区,
  小学, 高楼, 高速, 高中, 多肉, 重庆, 重要, 转角, 转盘, 转账, 边境, 江边, 街边, 窗边, 身边, 框架, 镜框, 门框, 圆桌,
  圆柱, 光头, 光盘, 灯泡, 水平面, 发票, 发夹, 发光, 理发, 沙发套, 太阳镜, 太空, 好友, 打卡, 打工, 打折, 除夕, 消防,
  消息, 黑板, 白天, 白云, 蓝牙, 红包, 绿化, 金属, 银行, 身份证, (传|发|丢|寄|送|搬)(上|进|过|出)去了, 失去, 回去了,
  过去了, 拿去, 出去, 送去, 带去, 冲洗, 翻拍, 长方形, 花边, 主题, 鲜花, 不对, (补|重|抓|偷|摆|连)拍[的], 后期, 抵消
# What a file holds besides its pixels, and so no thing to erase from the picture.
embedded: >-
  metadata, exif, xmp, iptc, geotag, geo tag, gps, coordinates, camera (info|information|data|details),
  hidden (info|information|data), alpha, alpha channel, icc, color profile, mtime, page load, load time, 元数据, 元信息,
  定位, 位置信息, 地理位置, 相机信息, 设备信息, 拍摄信息, 隐藏信息, alpha通道, 透明通道, gps(坐标|信息|数据), 拍摄地点,
  拍摄设备信息, 拍摄参数, exif(信息|数据), 定位信息, camera (model|make|serial|serial number), lens (model|info),
  (相机|镜头|手机|设备)型号, 机身序列号
