examples:
  - [make the colours consistent, 统一色调]
edits:
  - says: >-
      consistent, consistency, consistently, uniform, unify, match, matching, harmonize, cohesive, alike,
      like (a set|one set|they belong together|they go together), in sync, sync, even across,
      (uneven|inconsistent|different|varies|vary|all over the place) (between|across|from) [the] (shots|photos|images|shot to shot|photo to photo),
      same (edit|grade|look) (on|for|across) (all|every|each), one consistent look, coherent, homogeneous, harmonious,
      balanced across, (pull|bring|tie) (them|these) together,
      [look] like they were (taken|shot) (in the same light|on the same day|together), all of a piece, of a piece,
      on the same page, homogenize, (sit|hang|work) (well together|together),
      look like (a family|a series|one shoot|one series), (sync|batch match) the (look|grade|edit), 统一, 一致, 协调,
      统一起来, 同一个色调, 一个调, 一个色调, 像一套, 像同一天拍的, 调成一套, 忽明忽暗, 有的亮有的暗, 有冷有暖,
      统一[一]下[这组|这批][照片|图][的]风格, 统一风格, 风格统一, 风格一致, 整齐划一, 一个风格, 同一风格, 成套,
      五花八门, 统一成一个(色|调|颜色), 弄均匀, 调均匀, 拉齐, 同一个(曝光|亮度|色温|白平衡), 匹配成一致, 对过去,
      对齐颜色, 各不相同, 深浅不一, 一个(味儿|味|味道|样|样儿|感觉|调调|调性), 同一(个味|种感觉|种色调|个调), 各是各的,
      各(有|是)各的(色|样), 一张一个(样|色|颜色|色调), 忽冷忽热, 忽冷忽暖, 忽黄忽蓝, 时明时暗, 明暗不一, 冷暖不一,
      有明有暗, 有深有浅, (暗的暗亮的亮|亮的亮暗的暗), 找齐, 调齐, 配平, 像一个系列, 同步(色调|调色|白平衡|曝光)
    level: strength
    allows: &set >-
      color, tone, lighting, light, exposure, white balance, brightness, grade, grading, each other, one another,
      together, between, set, series, keep, look, feel, edit, white point, warmth, temperature, skin tone, shots,
      sequence, batch, shoot, gallery, collection, album, wedding, color temperature, listing, 色调, 颜色, 色彩, 色温,
      白平衡, 曝光, 亮度, 光线, 调色, 保持, 整组, 整套, 一组, 风格, 明暗, 整批, 全套, 之间, 光影, 冷暖, 这一组, 这一批,
      系列, 氛围
    never: [image_file, caption]
  - says: same, the same, 一样, 相同
    level: strength
    allows: *set
    needs: [make|photo|to|wish]
    never: [image_file, caption, keep, not, possessive]
  - says: even out, balance, equalize, even (it|them) out
    beside: across, between
    level: strength
    allows: *set
    preferred: true
  - {says: "color (grade|grading|match), one look", level: strength}
  - says: <image_file>
    beside: >-
      match, matching, same, consistent, reference, grade, like the colors (in|of), the tones of, the colors of,
      the look of, take the (colors|tones|look) from, borrow the (colors|tones) (from|of),
      the same (tone|tones|colors|look) as [in], as the [color] reference, 参考, 参照, 对齐, 匹配, 统一, 一致, 一样,
      照着, 按照, 为准, 一个色调, 一个调, 同一个色调, 同样的, 看齐, 靠拢, 仿色, 追色, 为基准, 为标准, 作为基准, 当基准,
      那种(颜色|色调|氛围|颜色氛围)
    takes: {image_file: reference}
    level: strength
    allows: color, tone, lighting, exposure, white balance, 色调, 颜色, 色彩, 白平衡, 曝光, 调色, 以, 和, 跟, 与
