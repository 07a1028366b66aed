edits:
  - level: strength
    says: restore, restoration, repair, mend, revive, renovate, like new, back to life, 修复, 翻新, 复原, 修补
    faults: >-
      scratch, scratched, scratch marks, dust, dusty, dust (spots|specks), specks, crease, creased, crack, cracked, damage, damaged, fading,
      yellowed, worn, 划痕, 刮痕, 折痕, 裂痕, 裂纹, 灰尘, 霉斑, 霉点, 破损, 损坏, 褪色, 老化
    allows: color, 颜色, old, family, scanned, antique, 老, 旧, 老照片, 旧照片, 老旧, 扫描
  - {level: strength, faults: faded, needs: [state|too|fix], allows: "old, restore"}
  - {level: strength, says: "<fix>", beside: "old (photo|picture|photograph|image|scan), 老照片, 旧照片"}
