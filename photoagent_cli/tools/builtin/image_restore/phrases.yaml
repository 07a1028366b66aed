examples:
  - [restore this old photo, 修复老照片]
edits:
  - level: strength
    takes: {goods: null}
    says: >-
      restore, restoration, repair, mend, revive, renovate, like new, back to life, recondition, refurbish,
      bring (it|them|this) back, (breathe|put) [new|some] life (into|back into), rejuvenate, resurrect, good as new,
      to its former glory, 修复, 翻新, 复原, 修补, 修旧如新, 还原老照片, 修一下老照片, 翻翻新, 翻(个|一下|下)新, 修缮,
      补一补, 修修补补, 焕然一新, 焕新, 恢复如初, 起死回生
    faults: >-
      scratch, scratched, scratch marks, dust, dusty, dust (spots|specks), specks, crease, creased, crack, cracked,
      damage, damaged, fading, yellowed, worn, torn, tear, rip, ripped, fold marks, fold lines, water (damage|stains),
      mold, foxing, sun bleached, sensor (dust|spots), dust specks, scuffed, scuff marks, mildew, silverfish damage,
      tape marks, dog eared, discolored with age, hairs and specks, dust and hairs, tattered, battered, beat up,
      beaten up, weathered, mildewed, moldy, water damaged, time worn, cracking, flaking, 划痕, 刮痕, 折痕, 裂痕, 裂纹,
      灰尘, 霉斑, 霉点, 破损, 损坏, 褪色, 老化, 发霉, 撕裂, 撕痕, 破了, 水渍, 脏点, 白点, 磨损, 残破, 污损, 折印, 虫蛀,
      受潮, 污点, 污渍斑点, 毛毛, 灰尘点, 灰点, 毛丝, (刮|划|磨|蹭)(花|伤|坏), 花掉了, 斑驳, 掉皮, 脱落, 起皮, 缺角,
      缺了[一]角, 泡(过水|了水|坏), 霉(了|迹), 长霉, 破破烂烂, 破旧, 压痕, 年久失修
    allows: >-
      color, old, family, scanned, antique, slide, negative, print, film, vintage, scans of, torn, 颜色, 老, 旧, 老照片,
      旧照片, 老旧, 扫描, 旧相片, 老相片, 相片, 翻拍, 底片, 多年前, 以前, 爷爷, 奶奶, 天上, 天空, 全家福, 结婚照, 老照,
      上面, 好多
  - {level: strength, faults: faded, needs: [state|too|fix], allows: "old, restore"}
  - {level: strength, says: <fix>, beside: "old (photo|picture|photograph|image|scan), 老照片, 旧照片"}
  - {level: strength, faults: faded, beside: "restore, revive, repair", allows: "old, print"}
