examples:
  - [enhance the face, 美颜]
edits:
  - level: strength
    says: >-
      beautify, beauty, (retouch|enhance|touch up) [the|this|these|my] (portrait|selfie|headshot),
      portrait (retouch|enhancement), (make|let) (the|her|his|their) eyes (pop|sparkle), glam,
      (brighten|lighten|sharpen|enhance|bring out) [up] [the|her|his|their] eyes, eyes (brighter|pop),
      eyes need more life, (more|some) life in the eyes, more flattering, flattering, 美颜, 人像(精修|美化|增强|优化),
      开[个]美颜, 美个颜, 亮眼睛, 眼神光, 眼睛(提亮|亮|调亮|有神), (提亮|调亮)眼睛, (脸|脸部|面部)美化, 眼神不够亮,
      (提亮|调亮|加强)眼神, 眼神(提亮|亮), 五官(亮起来|提亮|立体), (过|上|加|来|做|开|打)(个|一下|下|一遍|点|层)美颜,
      美(一下|下|美)颜, 轻颜, 人像修饰
    allows: &face face, facial, features, eyes, light, 脸, 脸部, 面部, 人脸, 五官, 人物, 人像, 自然, 轻
  - level: strength
    says: >-
      enhance, enhancement, improve, touch up, retouch, restore, fix, better, 增强, 美化, 优化, 精修, 修复, 好看, 有神,
      精神, 修, 修修
    beside: face, facial, eyes, 脸, 脸部, 面部, 人脸, 五官, 眼睛
    allows: *face
