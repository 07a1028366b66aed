examples:
  - [a bit brighter, 调亮一点]
  - [more contrast, 提高对比度]
  - [lift the shadows, 暗部提亮]
edits:
  - dials: {brightness: 25}
    per_stop: 50
    says: >-
      brighter, brighten, brighten up, lighter, lighten, lighten up, light up, illuminate, overexpose, lift (it|them),
      expose (it|them) (more|up), brightened, let in more light, easier to see, shine [a|some] light (on|at),
      bright and clean, clean and bright, light and bright, bright and (cheerful|cheery|happy|sunny),
      whiter and brighter, brighter and whiter, light (it|them) up, brighten (it|them|things) up,
      shed [some|more] light on, let [some] light in, expose up, up the lights, lift the gloom, 亮, 提亮, 增亮, 加亮,
      打亮, 补光, 亮堂, 打光, 亮起来, 提提亮, 透亮, 干净明亮, 明亮干净, 亮亮, 敞亮, 打个光, 补个光, 补点光, 亮度上来,
      dodge, 提(个|点|一下|下)亮, 亮一亮, 亮堂堂, 亮敞, 增光, 加(点|些)光, (补补|补一下|补下|补些|打点|打一下)光, 透点光
    less: >-
      darker, darken, dimmer, dim (down|it|them), underexpose, darkened, dimmed, expose down, dim the lights, 暗, 压暗,
      加暗, 压黑, 暗下来, 暗下去, 减光, (减|收|压)(点|些|一下)光, 暗一暗, 压(个|一下|下|点)暗
    high: bright, [very] light, luminous, well lit, 亮, 明亮
    low: dark, dim, gloomy, murky, dusky, shadowy, unlit, 暗, 黑, 昏暗, 暗淡, 暗沉, 阴暗, 黯, 黯淡, 幽暗, 晦暗
    names: >-
      <stops>, brightness, exposure, lightness, lighting, luminance, luminosity, ev, mid tones, midtones, the light,
      gamma, mids, exposure (value|compensation|comp), 亮度, 曝光, 曝光度, 曝光补偿, 光线, 明度, 中间调, 光, 亮度值,
      曝光(值|量), 明亮度, 光亮度, 中灰, 灰阶亮度
    faults: >-
      underexposed, under exposed, underexposure, darkness, low light, (poorly|badly|dimly) lit, too little light,
      in (the dark|darkness), dingy, (stop|stops) under, cant see (anything|much), pitch (black|dark), gloom,
      silhouetted, like a cave, underlit, under lit, starved of light, light starved, cave like,
      like a (dungeon|coal mine|cellar), 欠曝, 曝光不足, 暗暗, 黑黑, 黑乎乎, 黑漆漆, 乌漆嘛黑, 黑压压, 乌漆麻黑, 没光,
      光线不足, 欠曝光, 死黑一片, 阴沉, 看不见东西, 漆黑, 黑得看不清, 一团黑, 黑成一团, 黑成一片, 黑糊糊, 乌突突,
      黑(咕隆咚|咕隆冬|不溜秋|不隆冬|不拉几|黢黢|洞洞|沉沉|蒙蒙), 黢黑, 乌漆墨黑, 暗(沉沉|乎乎|戳戳|兮兮|搓搓|摸摸),
      昏昏暗暗, 阴(森森|沉沉), 发乌, 没曝够, 曝少了, 曝低了, 曝欠了, 拍欠了, 采光[太|很|比较](差|不好|不行),
      伸手不见五指, (跟|像)(山洞|地窖|半夜)(似的|一样), 见不着光
    excess: >-
      overexposed, over exposed, overexposure, on the light side, blinding, washed out by (the sun|the flash|light),
      glaring, bleached out, (a bit|a little|slightly) hot, too hot, overlit, over lit, dazzling, searing, eye searing,
      retina burning, 过曝, 曝光过度, 刺眼, 晃眼, 曝了, 曝光过头, 曝过了, 白花花, 过亮, 惨白, (亮|闪|晃)瞎[眼|了],
      晃得慌, 有点晃眼睛, 刺眼睛, 晃眼睛, 曝(过头|大了|多了|高了|飞了|掉了), 拍曝了, 亮(晃晃|到发白|得发白|得晃),
      白得晃眼
    allows: >-
      color, indoors, by eye, tone, tones, no detail, 颜色, 色调, 看不清, 看不见, 屋里, 室内, 房间, 环境, 没细节, 干净,
      to see [anything|properly|clearly]
  - {dials: {brightness: 25}, high: "visible, noticeable, apparent", needs: [up|make|lack], alone: true}
  - dials: {brightness: 25}
    says: whiter, whiten, 美白
    high: 白, 白皙
    needs: [thing]
    never: [change, to, remove]
  - {dials: {brightness: 20}, says: 美白, params: {region: face}}
  - dials: {contrast: 25}
    says: >-
      punchier, punch, more (depth|dramatic|defined), contrastier, snappier,
      (more|some|extra|a bit of) (oomph|snap|zing|welly|drama), more three dimensional,
      stretch the (histogram|levels|tones), 有层次, 拉开(层次|反差|明暗|影调), (层次|反差|明暗|影调)拉开, 黑白分明,
      明暗分明, 层次分明, 拉(个|条|一下|下)(曲线|s曲线)
    less: flatter, flatten, (softer|gentler) (light|lighting)
    high: >-
      punchy, contrasty, harsh, gritty, crunchy, (harsh|hard) (light|lighting|sunlight|sun|daylight|flash), 通透, 立体, 硬,
      生硬, 硬朗, (生硬|很硬|硬)的(光|光线|阳光|灯光)
    names: >-
      contrast, color contrast, contract, depth, hardness, contrast (level|ratio|intensity), tonal range,
      dynamic contrast, (midtone|mid tone|local|global) contrast, s curve, contrastiness, tonal (contrast|separation),
      对比度, 对比, 反差, 明暗对比, 层次, 层次感, 立体感, 对比感, 反差度, 明暗(反差|差|关系), 黑白对比, 对比强度
    faults: >-
      flat, muddy, flat as a pancake, wishy washy, mushy tones, 灰蒙蒙, 发灰, 太灰, 偏灰, 有点灰, 太平, 平淡, 灰扑扑,
      灰灰, 雾雾, 不通透, 平平, 发闷, 闷, 发蒙, 没层次, 灰突突, 灰不溜秋, 灰不拉几, 白得发灰, 灰片,
      (还是|拍出来)[有点]灰, 灰(头土脸|不溜丢|不拉叽|了吧唧|啦吧唧|秃秃|乎乎|呼呼|朦朦|沉沉|茫茫|塌塌), 平(塌塌|板板),
      闷(闷|乎乎|沉沉), 蒙(了|着)[一]层(灰|纱), 软(塌塌|绵绵), 像没洗干净
  - dials: {contrast: 25}
    less: softer, more soft, soft (light|lighting), 柔和, 柔
    allows: light, lighting, 光, 光线
    needs: [up|degree|make]
  - dials: {highlights: 30}
    beside: &highlights >-
      (太|过|过于|偏|很|比较|特别)亮的(地方|部分|区域), (overly|too|very) bright (area|part|spot|bit),
      highlight, (bright|brighter) (area|part|spot), whites, hot spot, hotspot, bright bits, top end, speculars,
      specular highlights, brights, brightest (area|part|bit|spot), 高光, 亮部, 亮处, 亮的地方, 高光部分, 高光区,
      [the] (light|lighter) (area|part), 亮的部分, 亮的区域, 亮区, 亮面, 高亮(部分|区域|处), 高光(区域|处),
      最亮的(地方|部分), 白场, 白色色阶, 发亮的(地方|部分)
    says: brighter, brighten, lighten, 亮, 提亮
    less: >-
      darker, darken, crush, recover, rescue, bring back, restore, fix, pull back, tame, save, claw back, roll off,
      hold back, rein in, pull in, reel in, retrieve, 暗, 压暗, 恢复, 找回, 还原, 拉回, 拉回来, 救回, 救回来, 找回来,
      压回来, 收回, (拽|扯|捞|抢|追|抢救)回[来], 往回(拽|扯|捞|找|救)
    high: bright, harsh, hot, 亮
    low: dark, dull, 暗
    excess: >-
      blown, blown out, burnt, burnt out, burned out, clipped, overexposed, too hot, clipping, blowing out, burning out,
      nuked, fried, cooked, torched, scorched, burned, blasted, 过曝, 曝了, 溢出, 爆, 刺眼, 死白, 一片死白, 一片白, 炸,
      炸掉, 爆掉, 爆表, 飞了, 呲了, 溢了, 曝掉, 白成一片, 白茫茫, 白花花, 白花花一片, 顶到头
    allows: detail, 细节
  - {dials: {highlights: 30}, names: *highlights}
  - dials: {shadows: 30}
    beside: &shadows >-
      (太|过|过于|偏|很|比较|特别)(暗|黑)的(地方|部分|区域), (overly|too|very) dark (area|part|spot|bit),
      shadows, dark (area|part|spot), blacks, darks, darker (area|part), dark bits, shadow (area|detail), dark tones,
      shade, darkest (area|part|bit|spot), low end, shadowy (area|part|bit), shaded (area|part|bit), 阴影, 暗部, 暗处,
      暗的地方, 暗部细节, 暗处细节, 背光处, 黑色色阶, 黑场, 黑的地方, 黑的部分, 阴影部分, 暗的部分, 暗区, 暗面, 暗位,
      黑位, 阴影(区域|处|区), 暗部区域, 最暗的(地方|部分), 背光面, 背阴(处|面), 发黑的(地方|部分)
    says: >-
      brighter, brighten, lighten, lighter, lift, raise, open, open up, recover, bring (up|out|back), fill, fill in,
      reveal, rescue, unblock, unplug, dig out, tease out, pull out, coax out, 亮, 提亮, 减淡, 恢复, 找回, 拉, 提, 拉回,
      拉回来, 救回, 救回来, 找回来, 拉起来, 提起来, 打开, 开一点, 抬起来, 松一松, 松开, 放开, 开一开, 捞一捞,
      (捞|拽|扯|挖)(回来|出来|起来), 透(点|一点|透)气, 托(一托|起来)
    less: >-
      darker, darken, deepen, deeper, crush, richer, inkier, denser, stronger, heavier, sink, 暗, 压暗, 加深, 沉下去, 沉, 压实, 压深, 扎实,
      厚实, 瓷实, 压死, 沉一沉, 沉下来
    high: bright, light, weak, faint, 亮, 浅, 淡
    low: dark, deep, black, harsh, strong, heavy, 暗, 黑, 深, 浓
    faults: >-
      crushed, blocked, plugged [up], blocked up, clogged [up], bunged up, buried, 死黑, 看不清, 看不见, 看不到, 太死,
      很死, 发死, 堵死, 糊成一团, 堵, 堵住, 闷死, 黑死, 黑成一(团|片|坨), 糊成一(片|坨), 糊在一起, 一团黑, 一片黑,
      黑乎乎
    allows: detail, 细节
  - {dials: {shadows: 30}, beside: "暗部, 暗处", high: 轻, low: 重}
  # These verbs move the slider, where "reduce the shadows" asks for less of a fault.
  - {dials: {shadows: 30}, beside: "shadows, 阴影", less: "lower, pull down, bring down, 压, 压低, 压一压, 压下去"}
  - dials: {shadows: 30}
    faults: shadow, harsh shadows, 阴影
    needs: [down|too|fix]
    never: [remove, number]
  - {dials: {shadows: 30}, faults: "shadow, 阴影", needs: [state, region], never: [goods]}
  # Elsewhere a shadow to remove is a cast one, which no dial takes away.
  - {dials: {shadows: 30}, faults: "shadow, 阴影", needs: [remove, region], never: [goods, except, located]}
  - dials: {shadows: 30}
    names: shadows, shadow detail, blacks, dark (area|part), 暗部, 暗部细节, 阴影细节, 暗处, 暗的(地方|部分)
    needs: [up|down|number|percent|lack]
    never: [add]
  - dials: {shadows: 40, highlights: -25}
    says: hdr, fill light
    faults: backlit, back lit, backlight, backlighting, 逆光, 背光
  - dials: {brightness: 20}
    high: 白, 白净, 白皙
    needs: [degree]
    never: [change, to, remove, goods, too]
    allows: 肤色, 皮肤
  - {dials: {brightness: 25}, high: "white, whiter", needs: [more], never: [goods, region, change]}
  - {dials: {brightness: 25}, low: blacker, needs: [thing]}
  # The depth of one thing's colour is its lightness. That of all the colours is their saturation.
  - dials: {brightness: 25}
    less: 加深
    high: 浅
    low: 深
    needs: [thing|goods|region]
    allows: 颜色
    never: [caption]
  - dials: {highlights: 30}
    excess: blown, blown out, burnt out, clipped, 死白, 一片死白, 一片白
    allows: detail, 细节
  - {dials: {brightness: 40}, less: "(dark|black) (overlay|scrim|tint), [半透明][的](黑色|暗色|深色)[半透明][的](蒙层|遮罩|蒙版)"}
  - {dials: {highlights: 30}, less: "bring back, recover, rescue, 找回, 救回", needs: [sky]}
  - {dials: {highlights: 30}, says: "whites (whiter|brighter|cleaner), whiter whites"}
  - dials: {shadows: 30}
    says: blacks up, (raise|lift) the black point, open up the blacks
    less: >-
      blacks down, (lower|drop|pull down|bring down) the (blacks|black point),
      blacks (are|look) [too|a bit] (gray|washed out|milky|weak|faded), 黑色[再]压[一压|低], 黑[色]不够黑
  - {dials: {shadows: 30}, names: "shadow, 阴影", needs: [signed]}
  - {dials: {shadows: 30}, names: 阴影, beside: "拉到, 提到, 提亮到", needs: [number], never: [add, goods]}
