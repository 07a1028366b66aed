edits:
  - says: rotate, rotation, turn, spin, tilt, 旋转, 转, 转动, <degrees>
    takes: {degrees: degrees}
    needs: [degrees]
    options:
      - {says: &clockwise "clockwise, cw, right, 顺时针, [向|往|朝]右"}
      - says: &anticlockwise (counter|anti) clockwise, counterclockwise, anticlockwise, ccw, left, 逆时针, [向|往|朝]左
        times: {degrees: -1}
  - says: &rotate rotate, turn, 旋转, 转
    beside: *clockwise
    params: {degrees: 90}
    allows: &quarter a quarter [turn], once
    never: [degree]
  - {says: *rotate, beside: *anticlockwise, params: {degrees: -90}, allows: *quarter, never: [degree]}
  - {says: &tilt "rotate, turn, tilt, 旋转, 转", beside: *clockwise, params: {degrees: 3}, needs: [degree]}
  - {says: *tilt, beside: *anticlockwise, params: {degrees: -3}, needs: [degree]}
  - says: upside down, half a turn, 倒过来, 倒转, 颠倒, 上下颠倒, 倒了, 拍倒, 拍反
    params: {degrees: 180}
    allows: rotate, turn, <state>, 旋转
  - says: &flip flip, mirror, mirror image, reverse, flop, 翻转, 镜像, 翻, 反转
    beside: vertical, vertically, upside down, top to bottom, 垂直, 上下, 竖直
    params: {flip: vertical}
  - says: *flip
    allows: horizontal, horizontally, left to right, left right, sideways, 水平, 左右
    params: {flip: horizontal}
  - says: straighten, straighten (up|out), straight, level [out] the horizon, horizon level, deskew, 拉直, 摆正, 扶正, 调正, 转正, 调平, 拉平, 放正, (校正|矫正)水平, 水平(校正|矫正)
    faults: crooked, tilted, slanted, skewed, wonky, lopsided, askew, not (level|straight), the tilt, 歪, 斜, 倾斜, 不平, 不正, 不水平
    allows: keep, 保持, out, horizon, line, level, auto, rotate, crop, 地平线, 水平线, 海平面, 海平线, 水平
    params: {straighten: true}
  - {says: "horizon, 地平线", beside: "<fix>, level", allows: keep, params: {straighten: true}}
  - says: &back (other|opposite|wrong) (way|direction), 反方向, 方向反, 转反, 反过来
    amends: degrees
    allows: rotate, turn, <state>, 旋转, 转
    options: [{says: *back, times: {degrees: -1}}]
  - says: rotate, rotation, 旋转
    ask: ["Which way and how far, such as 90 degrees clockwise?", "往哪个方向转多少度？比如顺时针 90 度。"]
