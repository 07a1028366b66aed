examples:
  - [a bit warmer, 暖一点]
  - [a bit cooler, 冷一点]
  - [fix the white balance, 校正白平衡]
edits:
  - dials: {warmth: 25}
    says: >-
      warmer, warm up, warm (it|them) [up], warmed, yellower, sunnier, sunny, sunlight, sunshine, cozier, cozy,
      toastier, sun kissed, summery, autumnal, candlelit, honeyed, more inviting, inviting, homely, like late afternoon,
      toasty, heat (it|them) up, take the chill (off|out), thaw (it|them) out, 暖, 温馨, 阳光, 暖和, 暖洋洋, 暖暖, 加暖,
      暖回来, 夏日感, 秋天的感觉, 暖黄[的][滤镜|色调], 金色阳光[的][滤镜], 暖光, 夏天的感觉, 金色调, 傍晚的感觉, 暖意,
      暖(融融|烘烘|乎乎|呼呼|一暖|起来), 暖心, 加(点|些)暖意, 有温度,
      (秋天|秋日|秋季|午后|冬日暖阳)[的](氛围|色调|味道|气息)
    less: >-
      cooler, colder, cool [it|them|this|these|things|everything] (down|off),
      cool the (photo|picture|image|colors|tones) down, bluer, cool (it|them|this|these), chillier, wintry, frosty,
      steely, glacial, icier, frostier, chill (it|them) [down], 冷, 冷冷, 加冷, 冷回来, 冬日感, 冰冷感, 清凉感,
      冷(峻|艳|冽|静|酷|下来), 清凉, 凉爽, 凉快, 冰凉, 冰爽, (冬天|冬日|冬季|清晨)[的](氛围|色调|味道|气息|感觉)
    high: warm, yellowish, yellowy, brownish, orangey, orangish, 暖, 温暖, 暖色, 暖色调, 暖调, 黄黄
    low: cool, cold, bluish, blueish, chilly, icy, clinical, sterile, 冷, 冷色, 冷色调, 冷调, 阴冷, 冷清
    names: warmth, temperature, color temperature, temp, yellowness, kelvin, 色温, 色温值, 暖度, 冷暖度
    faults: coolness, coldness, blueness
    excess: >-
      jaundiced, sallow, nicotine stained, tungsteny, 蜡黄,
      黄(不拉几|不拉叽|不啦叽|了吧唧|啦吧唧|兮兮|乎乎|巴巴|蜡蜡|不溜秋), 屎黄, 焦黄, 黄疸
    allows: &tones >-
      <tone>, color, white balance, [the] light, lighting, [the] whites, lamp, bulb, tungsten, indoor (light|lighting),
      (from|because of|due to|caused by) the (lights|lighting|lamps|bulbs|indoor lighting),
      from (my|the|our) [kitchen|room|indoor|office|overhead|ceiling|ring|desk|studio] (light|lighting|lamp|bulb),
      indoors, inside,
      颜色, 色彩, 色, 调, 白平衡, 光, 光线, 灯光, 氛围, 灯, 屋里, 室内, 房间, 白色, 白的地方, 整个色调
  # A colour's name is a cast only when something says so: "too yellow", "a blue tint".
  - dials: {warmth: 25}
    high: yellow, orange, amber, gold, golden, peach, brown, (黄|橙|橘|金|金黄|棕)[色]
    low: blue, cyan, (蓝|青)[色]
    allows: *tones
    needs: &cast [up|add|down|remove|too|lack|state|tone|degree|fix|closing]
    never: [goods]
  - {dials: {warmth: 35}, low: "blue, 蓝[色]", needs: [sky, make|change], allows: *tones}
  - dials: {tint: 20}
    says: pinker, rosier
    less: greener
    high: pinkish, purplish, rosy
    low: greenish
    allows: *tones
  - dials: {tint: 20}
    high: magenta, pink, purple, violet, (品红|洋红|紫|粉|粉红)[色], 品
    low: green, 绿[色]
    allows: *tones
    needs: *cast
    never: [goods]
  - {dials: {tint: 20}, names: tint, needs: [number|percent]}
  - dials: &red {tint: 18, warmth: 12}
    says: redder
    high: reddish, 红润
    names: redness
    allows: *tones
  - {dials: *red, high: "red, 红[色]", allows: *tones, needs: *cast, never: [goods]}
  - params: {auto: true}
    says: >-
      white balance, auto white balance, awb, wb, color (correct|correction|balance),
      (natural|normal|true|accurate|neutral) colors,
      (color|colors) [look|to be] [more] (natural|normal|accurate|neutral|realistic|even|true to life),
      (fix|correct|neutralize|clean up) the whites,
      (whites|white) (look|to look|should be|should look|to be) [properly|pure|really|actually] white,
      true to (life|color), color (accurate|accuracy),
      (match|matches|closer to) (real life|reality|the real thing|the real product|the actual product|the real color),
      neutral white balance, (daylight|neutral|correct|proper|accurate) white balance, gray card,
      (neutral|clean|true|pure) whites, closer to neutral, back to neutral, whitebalance, white bal,
      neutralize the (cast|tint), faithful (colors|color), (colors|color) faithful, color fidelity, 白平衡, 校色,
      (颜色|色彩)[更|调](校正|还原|准确|正常|真实|自然), (真实|准确)[的](颜色|色彩),
      还原[真实|实物|本来|原本][的](颜色|色彩), (接近|贴近|还原)实物[颜色|的颜色], (和|跟|与)实物[颜色](一致|一样),
      色彩校准, 颜色校准, 校[个|下|一下]色, 校正颜色, 灰卡, 调回正常(颜色|色彩), (校|修)正肤色, 校一下色,
      中性[一点][的](颜色|色彩|色调), (颜色|色彩)按实物来, 校白平衡, (纠|矫|正)(个|下|一下)色, 校校色, 纠色, 矫色,
      (做|调|打)(个|下|一下)白平衡, 白平衡(掰|拉|纠|找|扳)(回来|正|准), 去(个|下|一下)(色偏|偏色), 所见即所得
    faults: >-
      color cast, discolored, discoloration,
      (colors|color|white balance) (is|are|look|looks) [way|all|really|a bit|a little|slightly] (off|wrong|weird|strange|odd),
      whites (look|are|seem) (dingy|dirty|off|off white|muddy),
      (colors|color) (dont|doesnt|do not|does not) (look right|match the real thing|match the product),
      (weird|strange|odd|wrong|funny|bad) (colors|cast|tint|white balance), off color,
      whites (look|are|seem|came out|come out) [a bit|a little|too|very|kind of|slightly] (yellow|yellowish|blue|bluish|orange|green|pink|cream|creamy|gray),
      (colors|color) (dont|doesnt|do not|does not) match the (real|actual) (product|item|thing),
      (tungsten|fluorescent|indoor) (cast|tint), (colors|color) (dont|do not|doesnt) look like the real (thing|product),
      whites should (be|look) white [not cream|not yellow|not gray],
      (silver|white|gray) looks (yellow|gold|golden|orange),
      (wb|color balance|color temperature) (is|looks) [way|a bit|slightly] (off|wrong),
      (gray|grays|white|black|blacks) (looks|look|is coming out|comes out) (purple|green|blue|pink|brown),
      mixed lighting, (blue green|yellow green|greeny yellow),
      (white balance|wb|colors|color) (is|are|went|has gone|have gone) (wonky|haywire|funky|skewed|out of whack|to pot|
      way out), 偏色, 色偏, 色差,
      (颜色|白平衡|色彩)[也|都|还][有点|有些|很](不对|不准|不正|不太对|不太准|怪|奇怪|怪怪的|失真),
      颜色(和|跟|与)实物(不一样|不符|有差别|差很多), 颜色(偏了|跑了|跑偏), 有色差,
      白[色|的|的地方][都|有点](发|偏|泛)(黄|蓝), (和|跟|与)实物[有|有点]色差, 白平衡(飘了|跑了|偏了|错了),
      色温(不对|不准), 灰色(发|偏)(紫|绿|蓝), 偏(黄绿|蓝绿|青绿), 混色温, 不是那个色, 白平衡[很|太|有点]乱[得很],
      [荧光灯|日光灯|灯光|路灯][那种|的](绿|黄|蓝|红|紫)色偏色,
      (白平衡|色温|颜色|色彩|色调)[全|都|有点|有些](歪了|飘了|漂了|跑了|乱了|崩了|翻车了|跑偏了|不靠谱|不对劲|不正常|
      有问题|有偏差), 串色, 跑色, 色不正, 色不准, 货不对色
    allows: auto, <fix>, 太大, 正常
  - {dials: {warmth: 25}, names: "white balance, tone, hue, 白平衡, 色调", needs: [keep|alter]}
  - {params: {auto: true}, says: "调正常, 调回正常", alone: true}
  - params: {auto: true}
    says: color, colorization, coloring, coloration, hue, tint, cast, tone, 颜色, 色彩, 色调, 色温
    beside: fix, correct, balance, neutralize, normalize, 修正, 校正, 纠正, 矫正, 校准, 还原
    never: [too, plain]
  # A product that looks too yellow shows the light's cast.
  - dials: {warmth: 25}
    high: yellow, orange, (黄|橙)[色]
    low: blue, 蓝[色]
    takes: {goods: null}
    needs: [too, goods]
    allows: white, 白[色], 银, 屋里, 室内, 房间
