applied_last: flip
adds_up: [degrees, flip]
examples:
  - [rotate right, 向右旋转]
  - [rotate left, 向左旋转]
  - [straighten, 摆正]
edits:
  - says: >-
      rotate, rotation, turn, spin, tilt, <degrees>, [a] quarter turn, swivel, pivot, twist, 旋转, 转, 转动, 拧, 转个,
      掰, 扳, 旋
    takes: {degrees: degrees}
    needs: [degrees]
    allows: 立起来, 竖起来, 横过来, 竖过来, 躺下
    options:
      - {says: &clockwise "clockwise, cw, right, 顺时针, [向|往|朝]右, 往右边, 向右边"}
      - says: &anticlockwise >-
          (counter|anti) clockwise, counterclockwise, anticlockwise, ccw, left, 逆时针, [向|往|朝]左, 往左边, 向左边
        times: {degrees: -1}
  - says: &rotate rotate, turn, [a] quarter turn, 旋转, 转
    beside: *clockwise
    params: {degrees: 90}
    allows: &quarter a quarter [turn], once, quarter turn
    never: [degree]
  - {says: *rotate, beside: *anticlockwise, params: {degrees: -90}, allows: *quarter, never: [degree]}
  - {says: &tilt "rotate, turn, tilt, 旋转, 转", beside: *clockwise, params: {degrees: 3}, needs: [degree]}
  - {says: *tilt, beside: *anticlockwise, params: {degrees: -3}, needs: [degree]}
  - says: >-
      upside down, half a turn, head down, the wrong way up, 倒过来, 倒转, 颠倒, 上下颠倒, 倒了, 拍倒, 拍反, 头朝下,
      倒置, 倒着, 上下反了, 上下左右都(翻转|翻)
    params: {degrees: 180}
    allows: rotate, turn, <state>, 旋转
  - says: &flip >-
      flip, mirror, mirror image, reverse, flop, unmirror, un mirror, unflip, reflect (it|them), mirror flip,
      back to front, face the other way, point the other way, mirror reverse, laterally (invert|reverse),
      left right swap, 翻转, 镜像, 翻, 反转, 镜面翻转, 对调, 翻个面, 照镜子那样, 调个个儿, 调个头, 换个朝向,
      翻(一翻|个个儿|个个|个身|个儿), 镜个像, 左右(互换|对换|颠倒|调换|反一下|反过来), 反(个|一下)向
    beside: vertical, vertically, upside down, top to bottom, 垂直, 上下, 竖直
    params: {flip: vertical}
  - says: *flip
    beside: both (ways|directions|axes), horizontally and vertically, vertically and horizontally, 水平[和]垂直, 上下左右
    params: {degrees: 180}
    preferred: true
  - says: *flip
    allows: >-
      horizontal, horizontally, left to right, left right, sideways, back, 水平, 左右, 回来, 回去, 过来, 对称, 轴对称,
      方向, 横向, 水平方向
    params: {flip: horizontal}
  - says: >-
      straighten, straighten (up|out), straight, level [out] the horizon, horizon level, deskew,
      level (it|them|these|this|the photo|the photos|the shots) [out], auto level, auto straighten, true up,
      true (it|them) up, plumb, untilt, un tilt, unskew, de skew, level (up|off), dead level, 拉直, 摆正, 扶正, 调正,
      转正, 调平, 拉平, 放正, (校正|矫正)水平, 水平(校正|矫正), 摆平, 校直, 纠偏, 掰正, 弄正, 调直, 正过来, 拉正, 校平,
      校水平, 水平线校[一下|下|正], 找平, 端正, 修正倾斜, 调水平, 水平校[一下|下], (校正|矫正|校|调|找|拉)[一]下水平,
      正一正, (摆|扶|调|掰|扳|拨|纠|矫|校|修|转)(一下|下|个)正, (扳|拨|纠|修|捋|抻)(直|平), 扳正, 拨正, 回正, 归正,
      捋正, 摆摆正, 调调正, 端平, 放平, 抓平, 抓(个|一下|下)水平, 横平竖直, 端端正正, 周正
    faults: >-
      crooked, tilted, slanted, skewed, wonky, lopsided, askew, not (level|straight), the tilt, tilting, sloping,
      leaning, off kilter, off level, at an angle, uneven horizon, wonky horizon, on a slant,
      leans to (the left|the right|one side), slopes, sloped, canted, dutch angle, out of true, out of level,
      not horizontal, lean, leans, cockeyed, skew whiff, listing to (the left|the right|one side),
      lists to (the left|the right|one side), on the (wonk|skew|tilt), (running|sliding) downhill, tipped, off true,
      off axis, 歪, 斜, 倾斜, 不平, 不正, 不水平, 歪歪扭扭, 歪斜, 倾斜了, 没拍正, 没摆正, 拍歪, 拍斜, 不端正, 不直,
      有倾角, 一边高一边低, (垂直|水平)不正, 歪(七扭八|歪斜斜|歪|不拉几|了吧唧|向一边|到一边), 东倒西歪,
      斜(不拉几|了吧唧|斜), 没(端|拿|放|架|抓|找)(平|正), 左高右低, 右高左低, 左低右高, 一头高一头低,
      水平[都]没(抓|找|调)(好|准)
    allows: >-
      keep, out, horizon, line, level, auto, rotate, crop, to the left, to the right, a bit off, skyline, waterline,
      angle, 保持, 地平线, 水平线, 海平面, 海平线, 水平, 往左, 往右, 左边, 右边, 天际线, 地面, 桌面, 桌沿, 楼, 建筑,
      线条, 角度, 湖面, 水面, 海面
    params: {straighten: true}
  - {says: "horizon, 地平线", beside: "<fix>, level", allows: keep, params: {straighten: true}}
  - says: &back (other|opposite|wrong) (way|direction), 反方向, 方向反, 转反, 反过来
    amends: degrees
    allows: rotate, turn, <state>, 旋转, 转
    options: [{says: *back, times: {degrees: -1}}]
  - says: rotate, rotation, (turn|put|get) (it|them|these) [the] right way (up|round), 旋转
    faults: >-
      on (its|their) side, lying (down|on (its|their) side), all sideways, 横过来了, 横着了, 躺着[的], 躺倒了, 侧过来了,
      [都|全]是(横|躺)着的
    ask: ["Which way and how far, such as 90 degrees clockwise?", "往哪个方向转多少度？比如顺时针 90 度。"]
    choices: [[rotate right, 向右旋转], [rotate left, 向左旋转], [rotate 180 degrees, 旋转 180 度], [straighten, 摆正]]
