# English wordings that are tried when a clause is not understood. docs/phrases.md has the notation.

# Typing.
- {says: "& amp ;, & amp", means: "&"}
- {says: "black (n|an|nd) white, blk (and|&) (white|wht)", means: black and white}
- {says: "(liek|lik)", means: like}
- {says: "(inhance|enchance|enhace)", means: enhance}
- {says: "(colur|colr|collor|clor|culor)", means: color}
- {says: "(remov|rmove|remve|reove|rm)", means: remove}
- {says: "(brite|brigt)", means: bright}
- {says: "(briter|brigther)", means: brighter}
- {says: "(teh|hte|th)", means: the}
- {says: "(mak|mke|amke)", means: make}
- {says: "(adn|nad|an)", means: and}
- {says: "(bkg|bkgd|bckgrnd|bgd|b / g|backgrnd)", means: background}
- {says: "(crp|corp)", means: crop}
- {says: "(blurr|blure|bluur)", means: blur}
- {says: "(sqr|squre|sqare)", means: square}
- {says: "(transp|trans)", means: transparent}
- {says: "(sat|satn)", means: saturation}
- {says: "(exp|expo)", means: exposure}
- {says: "(wm|water mark)", means: watermark}
- {says: "(tone|ton)s", means: tone}
- {says: "<tone> / <tone>", means: <tone>}
- {says: "warm ; (pinkish|yellowish|orange|golden|reddish) ; <tone>", means: warm tones}
- {says: "(redish|reddish) [color] (fade|haze|wash)", means: red tint}
- {says: "monochromatic (image|photo|picture)", means: photo, only_with: [filter_apply name=mono]}
- says: >-
    [my|our] <person> ; [my] <person> and (i|me|myself), [my|our] <person> and (i|myself)
  means: we
  never: [remove]
- {says: "(they|these|photos|pics|pictures|images) r", means: they are}
- {says: "<goods> (points|faces|is facing|is pointing) (left|right|the other way)", means: it is flipped}
- {says: "(flip|mirror) the <goods>", means: flip it}
- {says: "(next|nuxt|vue|react|node) . js", means: nextjs}
- {says: "(expect|excepts|exept|execpt)", means: except}
- says: (hilight|hilite|highlight|emphasize) the (couple|subject|person|man|woman|girl|boy|people|product)
  means: make the subject stand out
- {says: "(grighten|righten|brigthen|brighen)", means: brighten}
- {says: "a saturate", means: and saturate}
- {says: "a zoom in", means: and zoom in}
- {says: "color s", means: colors}
- {says: "the contract", means: the contrast}
- {says: "(ad|abd|amd|annd|nd)", means: and}
- {says: "int he, i nthe", means: in the}
- {says: "(remover|romove|remobe|rempve|delet)", means: remove}
- {says: "back (and|&) white", means: black and white}
- {says: "back round", means: background}
- {says: "(lt|lft)", means: left}
- {says: "(rt|rght)", means: right}
- {says: "(montone|monotone)", means: monochrome}
- {says: "exposition", means: exposure}
- {says: "and / or", means: and}
- {says: "sharping", means: sharpening}

# Removing.
- says: >-
    (take|edit|photoshop|photo shop|shop|get|clone|paint|cut|crop|wipe|erase) … out (of|from) the (background|back|back
    ground)
  means: remove … in the background
- says: ^ [need] … (photoshopped|edited|taken|shopped|removed) out of the background
  means: remove … in the background
- says: (crop|cut|chop|trim) (out|off|away) …
  means: remove …
  needs: [place|located|adjective, thing|unknown]
  never: [except, only]
- says: (crop|cut) … out [of the photo|of the picture|of the image|of this photo|of this picture] $
  means: remove …
  needs: [place|located, thing]
  never: [except, only]
- says: (crop|cut) … out of (the|this) (photo|picture|image|frame|shot) $
  means: remove …
  needs: [thing]
  never: [person, goods, region]
- says: >-
    ^ (theres|there is|there are|theres still|i can see|you can see|i left|we left) … ; [can you|please|could you]
    (remove|erase|delete|lose|get rid of) (it|them|that|those) $,
    ^ (theres|there is|there are|i can see|you can see|i left|we left) … ; [can you|please|could you] (take|edit|clone|
    photoshop) (it|them|that|those) out $,
    ^ [the|these|my|our] [supplier|stock|factory] (photos|images|pictures|pics|they|it) [all] (have|has) … [on them|in
    them|on it|in it] ; [can you|please|could you] (remove|erase|delete|lose|get rid of) (it|them|that|those) $,
    ^ … (is|are) (showing|visible|in the way|in the shot|in shot|in the frame|distracting) ; [can you|please|could you]
    (remove|erase|delete|lose|get rid of) (it|them|that|those) $,
    ^ … (is|are) (showing|visible|in the way|in the shot|in shot|in the frame|distracting) ; [can you|please|could you]
    (take|edit|clone|photoshop) (it|them|that|those) out $,
    (would love|would like|want|need) for … to be (removed|taken out|erased|deleted),
    (clean up|cleanup|clear up|clear|tidy away|tidy up) the … $
  means: remove …
  needs: [thing|unknown|part]
  never: [region]
- says: ^ … (photobombed|photo bombed) [us|me|it|the shot|the photo|my photo] ; remove (him|her|them)
  means: remove …
- says: (tone down|reduce|lessen|fix|cut|cut down|minimize|decrease|kill) [the] [camera|sun] (glare|flare|lens flare)
  means: remove the glare
- {says: "(remove|take away|get rid of) the flash [effect|glare|reflection] [from the camera]", means: remove the glare}
- {says: "(fix|repair|mend) the (mark|spot|stain|smudge|scuff|blotch)", means: remove the mark}
- {says: "and (his|her|their|its) shadow", means: with cast shadow, only_with: [object_remove]}
- {says: "^ [and] the … (as well|too) [if possible] $", means: remove the …, only_with: [object_remove], needs: [thing]}
- {says: "(from|in|on) (this|the|my) (wallpaper|poster|banner|postcard)", means: from the photo, needs: [remove]}
- {says: "(he|she|they) (is|are) (standing|sitting|leaning|lying) on", means: underneath, needs: [remove]}
- says: >-
    [and] (leave|keep|leaving|keeping) (only|just) … $, (keep|leave) … only $,
    (so|so that) (there is|theres|its|it is) (just|only) … $,
    (so|so that) only … (is|are) (left|visible|there|showing) $,
    (photo|picture|image|it) should (only show|show only) … $
  means: except …
  only_with: [object_remove]
  needs: [person]
- says: ; (keep|leave) … only, ; (keep|leave|leaving|keeping) (only|just) … $
  means: ' except …'
  only_with: [object_remove]
  needs: [person]
- says: ^ (photoshop|photo shop|shop|edit) the … (from|out of) (this|my|the) [<occasion>] [photo|picture|image|pic] $
  means: remove the …
  needs: [person]
- {says: "cut out …", means: remove …, needs: [person, located], never: [transparent]}
- says: >-
    ^ [theres|there is] (too much|a lot of|lots of|some|a bit of|a|an) [bad|harsh|strong] (glare|flare|lens flare|
    reflection) (on|in|from|off) … $
  means: remove the glare on …
- says: >-
    ^ (theres|there is|there are) [a|an|some|a few] [little|small|tiny] (sensor|dust) (spot|speck|mark) […] $,
    ^ (dirty|dusty) (sensor|lens) $
  means: remove the dust spots
  despite: [subset]
- says: ^ (theres|there is|there are) … $
  means: remove …
  needs: [thing]
  never: [region, goods, too, lack, not, isnt, person]
  only_with: [auto_enhance]
- says: >-
    ^ (theres|there is|there are|i can see) [some|a lot of|lots of|a bit of|a few|a|an] … (on|all over|across|stuck to)
    (the|my|it|them) […] [; can you clean them up|; clean it up|; clean them up|; can you clean it up] $
  means: remove the …
  needs: [dirt]
  any_topic: true
- {says: "remove the camera (serial|serial number|info|details) and [the] (location|gps)", means: remove the location}
- says: (photoshop|photo shop|edit|take|get) the … out [of the photo|of the picture|of the image|of this] $
  means: remove the …
  needs: [person]
- says: '[;] (but|and) (leave|keep) the … $, ; (leaving|keeping) [only|just] … $'
  means: ' except the …'
  only_with: [object_remove]
  needs: [person]
- says: >-
    (desired|output|second|final|edited) (image|photo|picture) (is missing|has no|does not have|doesnt have|is without|
    was clear of|is clear of)
  means: remove
- says: (get rid of|remove|take out|eliminate|lose) [the] shadows [from …|on …] $
  means: lift the shadows
  never: [goods]
  despite: [person, thing]
- says: (remove|get rid of|take off|undo) the (red|blue|green|yellow|orange|purple|pink) (filter|overlay|effect)
  means: fix the white balance
- says: ^ [the] (flash|sun|light) (left|made|put|caused) a (shiny|bright|hot|white) (spot|patch) on … $
  means: remove the shine on …
- {says: "(theres|there is) dust (all over|on|in|across) […] $", means: remove the dust, any_topic: true}
- {says: "take the (color cast|cast|tint) (out|off|away)", means: fix the color cast}
- says: >-
    (strip|remove|drop|clear|delete) [all] [the] (exif|metadata) [data] (but|and|;) (keep|preserve|leave|retain) [the|
    my|our] (copyright|author|credit) [info|notice|field]
  means: strip exif except copyright
- says: >-
    ^ … (is|are) (in|on|at|across) [the] … of (every|each|all the|the|these) (photo|image|picture|shot) ; [please|can
    you] (remove|erase|delete|get rid of) (it|them) $
  means: remove … in the …
- {says: "^ take the … off $", means: remove the …, needs: [thing|part|column]}
- {says: "(photoshop|edit|take) out … $", means: remove …, needs: [thing], never: [region]}

# Cutting out.
- says: >-
    (delete|remove|erase|get rid of) everything in the (background|back), (take|cut) away the background,
    remove all the background
  means: remove the background
- says: >-
    (cut|crop) the (man|woman|person|girl|boy|guy|lady|subject|model|couple|baby|child) [in this photo|in the photo|in
    this picture] (out|from the image|from the photo|from the picture|from the background), cut (him|her|me|us) out,
    (create|make) a cutout of (this|the|my) <thing>
  means: cut out the subject
  never: [place]
- says: background (behind|around|of) [the] (man|woman|person|girl|boy|guy|lady|couple|him|her|them|me|us|it|<goods>)
  means: background
- {says: "(black out|blackout) the background", means: make the background black}
- {says: "(white out|whiteout|blow out|bleach) the (background|backdrop|bg)", means: make the background white}
- says: >-
    [look] like (studio|professional|catalog|proper|pro) [product] (shots|photos|pictures|images) on [a] <color>
    [background], (shot|taken) (on|against) [a] <color> (seamless|sweep|backdrop),
    (show|place|put) <thing> on [a] <color> background
  means: on a <color> background
- {says: "(put|place) (his|her|their|the|its) image (on|onto)", means: put it on}
- says: >-
    (put|place|set|stage|show) (it|them|the <goods>|my <goods>|the product|the products) (on|in|onto|against) (a|an) …
    $
  means: change the background to a …
  needs: [thing|unknown]
  never: [cannot, person, quote, ratio, width_height]
- says: (png|pngs) (i|we) can (drop|put|paste|place|use|layer) … $, (png|pngs) to (drop|put|paste|place|use|layer) … $
  means: png
- {says: "(give|get|send) me (pngs|png files)", means: save as png}
- {says: "(give|get|send) me (jpgs|jpegs|jpg files)", means: save as jpg}
- {says: "(remove|delete|erase) (all|everything|anything) (in|from) the background $", means: remove the background}
- {says: "background (behind|around) the [<adjective>] <thing>", means: background, never: [remove]}
- says: (replace|swap) (it|the background) (with|for) a (blank|plain|solid|clean) [background|one] $
  means: make the background white
- says: (blank|plain|clean|solid color|solid colored) (background|backdrop) $
  means: white background
  never: [color, remove]
- {says: "make [the] background clear", means: make the background transparent}
- says: >-
    [the] (background|backdrop|bg) (is|looks|came out) … ; [it] (should|needs to|has to|must) be [pure] [255] <color>,
    [the] (background|backdrop|bg) (is|looks|came out) … ; (need|want) it <color>
  means: make the background <color>
  despite: [color, degree]
- says: (try|use|go with|how about|maybe) [a] <color> [one] instead
  means: <color> background instead
  only_with: [replace_background, remove_background]
- says: >-
    (into|against|on) the <color> background ; (try|use|go with|how about|maybe) [a] …
  means: ", background …"
  despite: [color]
- says: ; [and] (fill|filled|fill it) with <color> $
  means: ', flatten onto <color>'
  only_with: [output format=jpeg]
- {says: "(pop|stand out|separate) (from|against) the background", means: stand out}
- {says: "(just|only) the (product|item|subject) ; nothing else", means: cut out the product}
- says: (clean|tidy) [up] the (background|backdrop) [up] $
  means: make the background white
  never: [located, person]
- says: >-
    (look|looks) like (they were|it was|theyre|its) (taken|shot|photographed) in a [professional|proper|photo] studio,
    (a|the) studio look
  means: on a white background with a soft shadow
- says: (id like|i want|put|add|use) (a|an) … behind (the|my) <goods> $
  means: change the background to a …
  despite: [goods]
- {says: "[and] leave it (blank|empty|clear)", means: please, only_with: [remove_background]}
- {says: "(edit|take|photoshop) out [the] … background", means: remove the background, despite: [thing]}
- {says: "blur everything (behind|around) … $", means: blur the background, despite: [subset, thing, goods]}
- {says: "[the] edges [of the cutout] (should|need to|must|have to) be (clean|smooth|crisp|neat)", means: cut out}
- says: >-
    reflection (like|as if) (its|it is|it was|it were|theyre) [standing|sitting] on (glass|a mirror|a shiny surface|
    acrylic)
  means: reflection
- says: (a copy|one|a version) with (no|a transparent) background and (one|a copy|a version|another) on <color>
  means: one transparent version and one version on <color>
- {says: "(keep|preserve|leave) the transparent background", means: keep the transparency}
- {says: "the (item|product|subject) itself", means: the product}
- says: blur (whatever is|whatevers|anything|what is|whats) behind … $
  means: blur the background
  despite: [thing, goods]
- {says: "(background|backdrop) soft $", means: blur the background}
- says: (keep|leave) the background [;] (just|but) (make it|make it a bit) (blurry|blurred|soft)
  means: blur the background
- says: (dont|do not) (remove|cut out|replace|delete) it $
  means: don't remove the background
  only_with: [blur region=background, brightness_contrast region=background]
- {says: "(with|and) no background", means: ", remove the background"}
- {says: "<color> (ground|surround|field)", means: <color> background}
- {says: "(with|and) <color> behind the transparent (parts|areas|bits|pixels)", means: ", flatten onto <color>"}
- {says: "[the] background softer $", means: blur the background}
- says: cut the … out [and|;] (put|place|drop) (them|it|him|her) (over|on|onto) <image_file>
  means: use <image_file> as the background
  despite: [thing, person]
- says: '[;] (keeping|leaving) [just|only] the (person|subject|man|woman|people|product) $'
  means: please
  only_with: [replace_background, remove_background]
- says: (delete|remove|erase) everything in the background ; (put|place) the <thing> (on|onto)
  means: put it on
  despite: [thing]

# Framing.
- says: >-
    crop (the|this|that) …,
    crop [in] [tightly|closely|close] [vertically] (around|on|to center around|to center on|to focus on|to show only|to
    just) …,
    crop (the photo|the image|the picture|it|this) [in] [tightly|closely] (around|on|to just|to focus on|to show only)
    …, zoom [the picture|the photo|the image|it] in [<degree>] (on|to|at) …, focus in on …, (get|move|go) closer to …,
    ^ crop …
  means: zoom in on …
  needs: [person|goods|region]
  never: [remove, ratio, width_height, pixels, subtracting, located, except, not, place, sky]
- says: crop (the|her|his|their) (face|head)
  means: crop to the face
- says: >-
    zoom [the picture|the photo|the image|it] in [<degree>] (on|to|at) the <unknown> $,
    crop (around|to) the <unknown> $, zoom [the picture|the photo|the image|it] in (on|to|at) the <thing> <degree>,
    crop the <thing> $, crop [the photo|the image|it] to center (around|on) [the] (family|group|couple)
  means: zoom in on the subject
  never: [place, corner, sky]
- says: >-
    (bring|make|move) [the] (image|photo|picture|it) [a] (close up|closer), close up,
    (tighten|tighten up) [it|them|the frame]
  means: zoom in
- says: too much [empty|blank|dead|bare] (table|floor|wall|background|backdrop|room) [around …] $
  means: too much empty space
- {says: "square (them|it|these|those) (up|off)", means: make them square}
- says: >-
    without (chopping|cutting|cropping|losing|clipping) (off|out) (the|any|its|their) <part>,
    without (chopping|cutting|cropping|losing|clipping) (the|any|its|their) <part> [off],
    (dont|do not) (chop|cut|crop|lose|clip) [off] (the|any|its|their) <part> [off],
    (make sure|so) nothing (gets|is) (cut|chopped|cropped) [off|out], nothing (cut|chopped|cropped) off
  means: without cutting off the product
- {says: "(dont|do not) crop [anything|them|it] just pad", means: "don't crop, pad"}
- says: '[; dont crop anything] [;] [just] pad [them|it|the rest] [out] with <color> $'
  means: ' padded with <color>'
  needs: [ratio|width_height]
- says: <width_height> [for …] ; (dont|do not) crop [anything|them|it] [;] [just] pad [them|it] with <color>
  means: pad to <width_height> with <color>, for …
- {says: "pad … with [a] transparent background", means: pad …, needs: [width_height|ratio]}
- {says: "@ 2 x [version|copy|asset|image], retina (version|copy|size)", means: upscale 2x}
- says: (bump|increase|raise|up|boost|improve) [up] the (resolution|res), (higher|better|more) (resolution|res)
  means: upscale
- {says: "(minimize|minimise) [the] (image|photo|picture)", means: shrink the photo}
- says: (mobile|desktop|tablet|phone|print|web) (version|copy|one)
  means: one version
  needs: [ratio|pixels|width_height]
- {says: "[tiny|small|little] (blurred|blurry) (placeholder|preview|lqip)", means: blur}
- says: >-
    (horizons|horizon is|horizon|the horizons) (off|out|not straight|dropping|falling) [by …] $,
    (horizons|horizon is) [a bit|slightly|a little] (wonky|crooked|tilted|off)
  means: horizon is crooked
  despite: [degrees]
- says: >-
    (crop|cut|trim|remove) [out|off|away] [the] (black|white|blank|empty) (parts|bits|lines|line|bars|strips|areas|
    edges|borders) [on the sides|at the sides|on the edges|around it] $,
    (crop|cut|trim) (out|off|away) [the] (black|white) (on|at|from|around) the (sides|edges)
  means: trim the empty margins
- says: >-
    crop [it|this|the photo|the image|the picture] so [that] [it] only [shows] … (shows|remains|is left|is visible|is
    in the frame|is in it) $, crop [it|this|the photo|the image|the picture] so [that] it only shows … $,
    zoom (towards|toward|in towards) …
  means: zoom in on …
- {says: "crop [it|this|the photo|the image] so [that] … (is|are) [in the] (center|centered|middle)", means: center …}
- {says: "turn (a|the|this|my) (rectangle|rectangular) (picture|photo|image) into", means: make it}
- {says: "(this|these|my) (wallpaper|poster|polaroid|postcard|album cover|artwork)", means: this photo}
- {says: "crop [in] (tighter|closer|tight|close) (on|to|around) the …", means: zoom in on the …}
- says: (so|just|and) pad [them|it] [;] (dont|do not|not|no) (crop|cropping), ^ pad (dont|not) crop
  means: ', don''t crop'
- says: >-
    (add|leave|put|give them|give it) [a|some] [small|little] [white] (margin|padding|space) [around them|around it|all
    round|all around]
  means: leave some margin
  never: [pixels, percent, number]
- {says: "(cover|fill) crop, object fit cover, crop to cover", means: square crop, never: [width_height, ratio]}
- {says: "level the (horizon|horizons) (on|in|of)", means: straighten}
- {says: "(create|make|generate|need|export) og : image [versions]", means: og image size}
- {says: "1 x (and|&) 2 x [versions|sizes] :", means: "widths", needs: [pixels]}
- says: the (giant|huge|big|large|massive|oversized|heavy) ones ; (over|above|bigger than|larger than|more than) … ;
  means: 'the ones over … '
- says: >-
    without (cutting|cropping|chopping|losing|clipping) (any|part|some|anything) of (the product|the item|it|them)
    [off], (keep|with) (all of|the whole of) (it|them|the product) (in|showing|visible)
  means: without cutting off the product
- says: >-
    (got|were|was|get|keep getting) (flagged|rejected|pulled|suppressed) for [having] (borders|a border|frames) ; (crop|
    cut|trim|take) (them|it) off, (crop|cut|trim) [off] the (border|frame) [off] $
  means: ", trim the empty margins"
- {says: "line up (at|on|along) the (bottom|base)", means: on the same baseline}
- {says: "(make|have) (it|them) fill (most of|more of|up) the (frame|photo|image)", means: fill the frame}
- {says: "focus (on|around) the (subject|product|item), focused on the (subject|product)", means: center the subject}
- {says: "(same|identical|matching|consistent) crop", means: same framing}
- says: >-
    (get rid of|remove|trim|crop|lose|cut) [off|out|away] [all] [the] (whitespace|white space|empty space|blank space|
    margins|padding) (around|from|on) … $
  means: trim the empty margins
  despite: [thing, goods, caption, subset]
- {says: "^ … (is|are) <ratio> ; (crop|resize|cut) [them|it] to (match|fit|suit|that)", means: crop to <ratio>}
- says: ^ … (is|are) <width_height> ; (crop|resize|cut) [them|it] to (match|fit|suit|that)
  means: resize to <width_height>
- says: <pixels> (is|would be|will be|should be) (plenty|enough|fine|ok|sufficient|more than enough|good)
  means: resize to <pixels>
- says: <bytes> (is|would be|will be|should be) (plenty|enough|fine|ok|the limit|the max|ideal)
  means: under <bytes>
- says: >-
    [the] (horizon|horizons|photo|picture|it) (tilts|leans|slants|dips|falls|slopes) [down|off|away] [to the left|to
    the right|to one side]
  means: it is crooked
- says: >-
    (retina|2 x|hidpi) and (regular|standard|normal|1 x) [versions|sizes],
    (regular|standard|normal) and (retina|hidpi) [versions|sizes]
  means: two widths
- {says: "(bring|take|knock|drop) (them|it|these) down to", means: resize to}
- says: rotate (according to|based on|using|per|from) [the] exif [orientation|data] and [then] (strip|remove|drop) it
  means: auto rotate, strip the exif
- {says: "rotate (according to|based on|using|per|from) [the] exif [orientation|data]", means: auto rotate}
- says: >-
    (the same|equal|an equal|consistent|even) amount of (white space|space|padding|margin|room) [around|round] [the
    product|the item|them|each one]
  means: even margins
- {says: "zoom out [<degree>] [; the product is touching the edges|; its too tight]", means: leave more margin}
- says: (product|item|it|they) (is|are) (touching|hitting|against|right up against) the (edge|side|border)
  means: leave some margin
- says: >-
    [vertical|portrait] [crop] for (instagram|insta|ig|facebook) (stories|story|reels|reel),
    for (stories|reels|tiktok|shorts)
  means: crop to 9:16
  never: [ratio, width_height]
- says: >-
    (make|resize) (them|it|these) (low res|low resolution|lo res|lower resolution),
    (lower|reduce|drop) the (resolution|res)
  means: resize to 1000 px
- {says: "(an|the) (open graph|og) image (out of|from|for) each [one]", means: og image size}
- {says: "(make|resize) (them|it|these) <pixels>", means: resize to <pixels>}
- says: (mobile|desktop|tablet|phones) (needs|gets|wants|at|is) …, (mobile|desktop|tablet) <pixels>
  means: one version …<pixels>
- says: >-
    (remove|eliminate|crop|trim|cut|get rid of) [out|off] the (black|white|dark|weird) (bars|line|lines|corners|border|
    frame|edge|space) [above and below|around|on|at] [the photo|the image|the picture],
    crop (out|off) [the] [<adjective>] (frame|border), crop off <unknown> border
  means: trim the empty margins
- {says: "(resize|scale) [the] (image|photo|picture|it|this) to a (larger|bigger) size", means: upscale}
- {says: "zoom in on (her|him|me|us)", means: zoom in on the subject}
- {says: "(flip|turn) [the] (image|photo|picture|it) 180 [degrees]", means: rotate 180 degrees}
- {says: "(crop|cut|trim|chop) (off|out|away) the <place> <fraction>", means: crop <fraction> off the <place>}
- says: (crop|cut|trim) (off|out) … (at|on|from|along) the <place> ; [about|around|roughly] <percent>
  means: crop <percent> off the <place>
  any_topic: true
- says: (low quality|low res|tiny|blurry|blurred) [image] (placeholder|preview)
  means: blur, 32 px wide
  never: [pixels]
- says: (display|displays|render|renders|show|are shown|are displayed) at [only] <pixels> [wide]
  means: resize to <pixels> wide
- says: '[way|much|far] too (big|large|heavy) for (mobile|phones|the web|a web page|the site|our site)'
  means: optimize for the web
- {says: "[the] (maximum|max|limit|cap) [size|width] is <pixels>", means: at most <pixels>}
- says: '[the] (frames|frame|prints|paper|slots|slot|template|container) (is|are) (<ratio>|<width_height>)'
  means: resize to <ratio><width_height>
- {says: "(trim|crop|cut) [off|away] the (excess|extra|rest|surplus|leftover space)", means: trim the empty margins}
- says: (remove|trim|crop) [off] the (transparent|empty|blank|white) (border|edge|frame|area) [around …] $
  means: trim the empty margins
  any_topic: true
  despite: [cannot]
- says: (get|make|resize) (them|it|these) [to] the (right|correct|proper|recommended|required) (size|dimensions|format)
  means: resize them to fit
- says: >-
    (crop|cut|trim) (off|out|away) the (watermark|text|caption|date|timestamp|logo) (at|on|along|from) the (bottom|
    lower edge)
  means: crop 10% off the bottom
- {says: "(should|must|needs to|need to|has to|have to) (come|go) down to", means: resize to}
- says: '[use|with] <color> (bars|padding|borders|fill) $, with <color> on the sides'
  means: padded with <color>
  needs: [color]
  only_with: [crop_resize, smart_crop]
- says: (dont|do not) (cut|crop|chop|clip|lose) [off] the (ends|edges|top|bottom|sides|corners|tips) [off]
  means: without cutting off the product
- {says: "(downsample|downscale|shrink|reduce) [them|it] by a factor of (2|two)", means: halve the size}
- {says: "^ (them|they|it) (is|are) <width_height> $", means: resize to <width_height>}
- {says: "rounded <pixels> corners", means: <pixels> rounded corners}
- {says: "(after|when|while) (downscaling|resizing|shrinking|scaling) [them|it] to", means: ", resize to"}
- {says: "; (about|around|roughly|say) <percent> of the (height|width|frame) $", means: ", fill <percent>"}
- says: (breathing room|space|margin|padding|room) (around|round) … ; [about|around|roughly|say] <percent> $
  means: <percent> margin around …
- says: >-
    (tall|upright|vertical|portrait) not (wide|landscape|horizontal) ; <ratio>,
    (wide|landscape|horizontal) not (tall|portrait|vertical) ; <ratio>
  means: <ratio>
- says: (have|has|got) [black|white] bars [at the] (top and bottom|on the sides|down the sides) $
  means: ', trim the empty margins'
- {says: "(our|the|my) … (is|are) <ratio> ; crop $", means: crop to <ratio>, despite: [thing]}
- {says: "(take|bring|pull|turn) the … right down", means: greatly reduce the …}
- {says: "[take|bring|pull|turn] the … right up", means: greatly raise the …}
- says: (add|put|leave) <pixels> (on|to|at) (every|each|all|all four) side in <color>
  means: add a <pixels> <color> border
- {says: "; <color> fill $", means: ", padded with <color>"}
- says: (put|add|draw) a [thin|fine] <color> (line|edge) [round|around] [them|it] $, ^ (thin|fine) <color> (edge|line) $
  means: add a thin <color> border
- {says: "; (about|around|roughly|say) <percent> of the (picture|photo|image) $", means: ", fill <percent>"}
- says: >-
    crop [it|this|the photo|the image|the picture] so [that] it only (contains|includes|has) … $,
    crop [the] [photo|image|picture|it] so [that] … (is|are) [more] (up close|closer|bigger) $
  means: zoom in on …
- {says: "(sharpen|enhance|clear up|fix) the (resolution|res)", means: upscale}
- says: ^ … (is|are) <_width_height> ; … (wants|needs|requires|takes) <width_height>
  means: resize to <width_height>
  despite: [width_height]

# Light and colour.
- {says: "(sharpen|deepen|heighten|enrich) the contrast", means: increase the contrast}
- {says: "^ contrast [the] (image|photo|picture|it)", means: add contrast}
- {says: "sharpen and contrast", means: sharpen and add contrast}
- {says: "(sharpen|brighten up|liven up|bring up) [the] colors", means: enhance the colors}
- {says: "(bring|pull|draw) the colors out", means: enhance the colors}
- says: (add|give|put) [a|some|more] (color|colors) (to|on|in|into)
  means: increase the color of
  never: [cannot, two_colors]
- {says: "darken [the] color (intensity|saturation)", means: increase the saturation}
- says: (adjust|tweak|work on|help with|help me with|sort) [the] (color|colors|coloring) $, change [the] colors $
  means: fix the colors
  never: [goods, thing]
- {says: "(adjust|work on|help with|help me with|change) the lighting $", means: fix the lighting}
- says: (color|colors) / (lighting|light|exposure) correction, (lighting|light|exposure) / color correction
  means: fix the colors, fix the lighting
- {says: "(lighting|light|exposure) correction", means: fix the lighting}
- {says: "(give|bring) [the] [photo|image|picture|it] back [its] natural colors", means: natural colors}
- {says: "(increase|more|boost|expand|improve) [the] dynamic range", means: hdr}
- {says: "(enhance|improve|increase|add|more) [the] focus", means: sharpen}
- {says: "[more of] the (detail|details) (stand out|pop|show)", means: it sharper}
- {says: "(reduce|remove|fix|decrease) [the] (fade|fadedness)", means: add contrast}
- {says: "(pull|drop|knock|dip) the (highlights|whites)", means: lower the highlights}
- {says: "(push|open) the (shadows|blacks)", means: lift the shadows}
- {says: "[about|around|roughly] <stops> (under|too dark|dark|underexposed)", means: "too dark, brighten by <stops>"}
- says: '[about|around|roughly] <stops> (over|too bright|bright|hot|overexposed)'
  means: too bright, darken by <stops>
- {says: "flatten (it|them|these) out", means: flatten them}
- {says: "(make|get) (it|them|this|these) [look] cleaner", means: denoise}
- says: (texture|surface) (is|looks|to be) (smooth|smoother), smooth [out] the (image|photo|picture|texture)
  means: denoise
- says: >-
    (decrease|reduce|remove|decreasing|reducing|less|tone down) [the] (skin|face|forehead) (gloss|shine|oiliness|
    shininess), (skin|face|forehead) (is|looks) [too|a bit] (shiny|oily|greasy)
  means: smooth the skin
- {says: "(remove|get rid of|lose) [the] sepia [tone|tint|color|effect|filter]", means: fix the white balance}
- {says: "(remove|get rid of|lose) [the] (white|gray|milky) (tint|film|cast|haze|overlay|wash)", means: remove the haze}
- {says: "(change|turn|convert|shift) [the] [tone|color|colors] from sepia to", means: make it}
- says: >-
    (shift|change|move) the (color balance|white balance|tone|tint) [of the image|of the photo] from (yellow|orange|
    warm) to (blue|cool|cold)
  means: cooler
- says: >-
    (shift|change|move) the (color balance|white balance|tone|tint) [of the image|of the photo] from (blue|cool|cold)
    to (yellow|orange|warm)
  means: warmer
- says: (recolor|color) (it|this|the image|image|the photo) (to make it look|into a|into|to)
  means: make it
  needs: [two_colors|tone]
- {says: "[a] shades of <color>", means: <color>}
- {says: "(make|turn) [the] (photo|image|picture) [look] gray", means: black and white}
- {says: "(make|get) the (silver|gold|white|whites|metal|product|<goods>) [look] less <hue>", means: less <hue>}
- says: >-
    (came out|come out|turned out|look|looks|are|is|went|gone) [<degree>] [too] <hue> (under|in|because of|from|with|
    due to) … $
  means: look too <hue>
  never: [make, wish, change, region]
  despite: [thing, goods]
- says: >-
    (greens|reds|blues|oranges|yellows|colors) (are|look) [way|a bit|a little] too (neon|loud|hot|strong|electric|
    intense)
  means: too saturated
  only_with: [saturation]
- says: '[i] (overdid|overcooked|went overboard on|went too far with) the (sharpening|sharpness)'
  means: it is too sharp
- {says: "[i] (overdid|overcooked|went overboard on|went too far with) the …", means: too much …}
- {says: "look [more] (real|realistic|lifelike), more (real|realistic|lifelike), and real $", means: look more natural}
- says: (look|looks) like (its|it is|it was taken) (at night|night|nighttime), make it night
  means: much darker and cooler
- says: (match|grade) (everything|them|these|all|the rest|them all) (to|with|against)
  means: match the colors to
  needs: [image_file]
- says: (the|its) (text|writing|logo|lettering|label) (reads|is|are) (backwards|mirrored|reversed|back to front)
  means: flip horizontally
- {says: "(shine|put|direct) a light [directed] (at|on)", means: brighten}
- says: (nothing|not) (plasticky|plastic looking|waxy|airbrushed|overdone|too obvious|too strong|extreme|dramatic|major)
  means: keep it natural
- {says: "(make|and make) (it|this|them) [look] pretty, give [it] a nice (effect|look|touch)", means: enhance}
- says: >-
    mind (touching|fixing|cleaning) (it|this|them) up,
    (touch up|clean up|fix up) (this|my|the) old (photo|picture|photograph)
  means: restore this old photo
  needs: [adjective]
- {says: "mind (touching|fixing|cleaning) (it|this|them) up", means: touch it up}
- says: >-
    (add|apply|put|use) a filter (to|on|over) [the|this] [whole|entire] (image|photo|picture) (to|that will|that|so it
    will)
  means: please
- {says: "(add|apply|use) a filter (to|so|that will|that), ^ filter (to|so)", means: please}
- says: (brighten|lighten|brighter) [up] [the] [color|colors|image|photo|picture|it] and contrast
  means: brighten and add contrast
- {says: "(shadow|shadows) (level|levels)", means: shadows}
- {says: "(adjust|edit|tweak|change) and (raise|increase|boost)", means: raise}
- {says: "(adjust|edit|tweak|change) and (lower|decrease|reduce)", means: lower}
- {says: "(make|give) (her|his|the|my) (face|skin) [a] glow", means: enhance the face}
- {says: "(enhanced|improved) (on|in) (clarity|sharpness)", means: sharpened}
- {says: "(look|looks) like (the sun is setting|sunset|a sunset|dusk)", means: golden hour}
- {says: "[slight|little|small|minor] cosmetic (boost|touch up|fix)", means: enhance}
- {says: "^ (adjust|edit|work on) (this|the|my) (picture|photo|image) $", means: enhance}
- {says: "(unblur|deblur) (my|our|the) (family|kids|friends|parents)", means: unblur}
- {says: "(make|turn) the <hue> sky <color>", means: make the sky more <color>}
- {says: "contrast between the … and …", means: contrast, despite: [region, thing]}
- says: >-
    (brighten|boost|enhance|deepen|intensify) the (reds|greens|blues|yellows|oranges) and [the] (reds|greens|blues|
    yellows|oranges)
  means: enhance the colors
- says: >-
    ^ … (makes|make|turns|turn|made|turned) (everything|them|it|things|the photos|the whites|the product) [look|go]
    [<degree>] [too] <hue> $,
    [the] (blues|reds|greens|whites|blacks|grays|colors|snow) (come out|came out|comes out|look|looks|are|is|go|went)
    [<degree>] [too] [gray and] <hue> [on my camera|on my phone|in the photos|on screen] $
  means: it looks too <hue>
  despite: [color, unknown]
  never: [change, to]
- says: (colors|color) (need|needs|have|has) to be (true to life|accurate|right|correct|realistic|true)
  means: fix the colors
- {says: "(airier|airy|more airy)", means: brighter}
- {says: "(pull|bring|knock|take) down the sky, (pull|bring|knock|take) the sky down", means: darken the sky}
- says: (bring|get|put) the (color|colors) back, (bring|get) back the (color|colors)
  means: restore the colors
  never: [cannot, two_colors]
- says: (focus|autofocus|af) (missed|was off|is off|is soft|slipped|didnt lock), missed [the] focus
  means: it is out of focus
- says: like (it was|they were|its) (taken|shot) on film, (shot on|analog|analogue) film (look|feel)
  means: film look
- {says: "sharpening for (print|screen|web|the web|output)", means: sharpening}
- says: (fix|even out) the lighting ; … (darker|brighter|lighter) than … $
  means: fix the lighting
  despite: [subset]
- says: (the|its) <hue> is [way|much|a lot] (brighter|stronger|louder|more saturated) than … $
  means: it is too saturated
  only_with: [saturation]
  despite: [color]
- says: >-
    (more|extra) (life|oomph|zing|pizzazz|wow|energy|impact),
    (liven|jazz|spice|perk|zhuzh) (it|them|these|this|things) up
  means: more vivid
- says: >-
    (they|these|it|this|<photo>) (look|looks|are|is) [<degree>] (amateur|amateurish|cheap|unprofessional|rubbish|meh|
    boring|bad|terrible|awful|crap|naff) $
  means: they need enhancing
  only_with: [auto_enhance]
- {says: "(take|knock) the (yellow|orange|warmth|yellowness) out [of them|of it]", means: less yellow}
- {says: "(take|knock) the (blue|cold|chill) out [of them|of it]", means: less blue}
- {says: "(take|knock) the green out [of them|of it]", means: less green}
- {says: "(ease|back) off [on] the, go easier on the, lay off the", means: reduce the}
- {says: "(even out|balance out|even up) the (skin|skin tone|complexion)", means: smooth the skin}
- {says: "(high key|high keyed)", means: much brighter}
- {says: "(low key|low keyed)", means: much darker}
- {says: "(s curve|gentle s curve|tone curve)", means: more contrast, never: [down]}
- says: >-
    (neutralize|kill|remove|fix|correct|lose) the (sodium|tungsten|fluorescent|led|street light|streetlight|stage
    light) (cast|glow|tint|color)
  means: fix the white balance
- says: >-
    (light|lighting) is <degree> (uneven|bad|poor|patchy|terrible|off),
    (light|lighting) is (really|so|just|pretty) (uneven|bad|poor|patchy|terrible|off)
  means: lighting is uneven
- {says: "without making (it|them) [too] <hue> $", means: "but don't make it <hue>"}
- says: without (washing out|losing|dulling|fading|changing|affecting|shifting) the (colors|color)
  means: ", keep the colors"
- {says: "(autumn|fall|spring|summer|sunset|sunrise|foliage|natural) colors", means: colors}
- {says: "colors pop", means: colors more vivid}
- {says: "(noise|grain) in the (shadows|blacks|dark areas|darks|sky|background)", means: noise}
- says: >-
    [make] (the gold|the silver|the metal|it|them|the <goods>) (shinier|sparkle|sparkle more|shine|shine more|gleam|
    glossier)
  means: more contrast and sharpen
  despite: [goods]
- says: shadows (under|beneath|below|on|across|around) (his|her|their|the) (hat|cap|brim|eyes|chin|face|hood)
  means: shadows on the face
- says: (its|it is|theyre|they are) (more|really|actually) <color> in (real life|person|reality)
  means: the colors are off
  despite: [color]
- says: (torn|faded|creased|scratched|cracked|damaged) and (stained|spotted|marked|yellow|dirty|blotchy|discolored)
  means: damaged
- {says: "(cold|cool|blue) and (clinical|sterile|uninviting|lifeless|harsh|icy)", means: cold}
- says: '[the] [<color>] <goods> (looks|comes out|came out|is coming out) (almost|nearly|practically) black'
  means: it is too dark
  despite: [color, goods]
- says: (make|get) the (text|writing|label|lettering|print|numbers) [on …] [more] (readable|legible|easier to read)
  means: sharpen
  despite: [thing, goods, part, caption]
- says: >-
    without [making|turning] [it|them] [look|go|going|getting] (mushy|plastic|plasticky|waxy|smeary|smudgy|soft|fake|
    overdone|unnatural)
  means: ", keep it natural"
- {says: "(light|bright) and airy [<occasion>] [look|style|feel|edit]", means: brighter and less contrast}
- {says: "fade (it|them|these) [<degree>] [; like old film]", means: <degree> faded film look}
- {says: "[the] whites are (clipping|clipped|blowing|blowing out|gone)", means: the highlights are blown}
- {says: "[the] blacks are (clipping|clipped|blocking up|blocked up|gone)", means: lift the shadows}
- {says: "(these|the|my) raw (conversions|exports|files)", means: they, needs: [state]}
- says: ^ [the photos|the ones|those|some] … (than|from|to) the (rest|others) ; (even|match) them (out|up)
  means: make the colors consistent
  any_topic: true
  despite: [subset]
- says: (warm|raise|increase|bump) [up] the (white balance|wb|temperature|temp) by [about|around] <unknown> $
  means: a bit warmer
- says: (cool|lower|drop|reduce) [down] the (white balance|wb|temperature|temp) by [about|around] <unknown> $
  means: a bit cooler
- says: ^ add [some|more] color [to the image|to the photo|to the picture|to it] $
  means: more vivid
  never: [two_colors]
- {says: "(improve|fix|better) [the] (colorization|coloration|coloring)", means: fix the colors}
- {says: "(shadowy|shaded|darker|darkest) (part|parts|bits|side|half)", means: shadows}
- {says: "[a] (gray|grey) filter", means: black and white}
- says: (make|get) the grass [a] (brighter|richer|lusher|more vivid|lush) green, (make|get) the grass lush
  means: make the grass greener
- {says: "(make|get) [it|the photo|the image] look (clear|sharp) and visible", means: sharpen}
- {says: "make the (water|sea|ocean|lake) [color] blue [and not green]", means: make the water bluer}
- {says: "(white|whites) (is|are) too bright", means: highlights are too bright}
- {says: "(skin|skin tone|skin tones) [look] [more] (natural|normal|flesh colored|realistic)", means: colors natural}
- says: >-
    (more|add) [some] (blurriness|blur) (all around|around) (her|his|the) (face|head|body),
    blur around (her|him|the face|her face|his face|the subject)
  means: blur the background
- says: >-
    (look|feel) like (they belong|theyre|they are|part of) [in|to|from|part of] (the same|one|a) (collection|set|series|
    range|shoot|family|brand)
  means: consistent
- says: >-
    (lighting|light|exposure|color|colors|white balance) (is|are) (inconsistent|uneven|different|all over the place)
    (between|across|from) […] $
  means: make the colors consistent
- {says: "(soft|gentle|low key|mild|softer) contrast", means: less contrast}
- {says: "(go|make it|make them) [more] neutral", means: fix the white balance}
- {says: "(skin|face|faces) [to] look (smoother|softer|clearer)", means: skin smoothed}
- says: (the <goods>|the diamonds|the stones) (sparkle|shine|gleam|glitter)
  means: more contrast and sharpen
  despite: [goods]
- says: >-
    (colors|color) [to] (look|appear|be) (like|as|how) (they do|it does|they are|it is|they look|it looks) in (real
    life|person|reality|the flesh), (colors|color) [to] match (the real thing|the actual product|reality|the product)
  means: colors true to life
- says: '[the] white <goods> (looks|look|is|came out|comes out) [<degree>] (gray|dingy|dirty|dull|muddy)'
  means: it is too dark
  despite: [goods]
- {says: "(bring|get|put) back (some|the|a bit of) blue [in the sky|to the sky|to it]", means: make the sky bluer}
- says: (leave|keep) (everything else|the rest|all the rest) (in|of) the (metadata|exif)
  means: keep the rest of the metadata
- says: (photo|picture|pic|image|photograph|portrait|scan) of (my|our|his|her) … $
  means: photo
  never: [only, except, remove]
  any_topic: true
  despite: [subset]
- says: >-
    [the|these|my|this] [<color>] <goods> (look|looks|is looking|is coming out|are coming out|comes out|came out|is
    showing|appears|appear) [<degree>] [too] <hue> $
  means: it looks too <hue>
  despite: [goods, color]
  never: [make, wish]
- {says: "(blown|clipped|blown out|burnt out|overexposed) (on|in) (the|her|his) … $", means: blown, any_topic: true}
- {says: "(cast|tint) in the (shadows|highlights|whites|blacks|midtones)", means: cast}
- says: without (adding|introducing|bringing out|increasing|creating) [any|more] (noise|grain|halos|artifacts)
  means: ', keep it natural'
- says: ^ [a|this is a|its a] (scan|photo|copy) of an old (print|photo|photograph|slide) [with …] $
  means: restore this old photo
  any_topic: true
- says: crop (these|them|it|those) so [that] the … (is|are) (centered|in the middle|in the center)
  means: center the …
- says: >-
    (too much|a lot of|lots of|loads of) (space|room|empty space|headroom) (above|below|beside|under|over|around) … $
  means: too much empty space
  any_topic: true
- {says: "(make|get) the whites (whiter|cleaner|brighter)", means: brighten the highlights}
- says: '[the] [fabric|wood|surface] (texture|grain|weave|detail|details) (stand out|pop|show|show up) [more]'
  means: it sharper
- says: (turn|rotate|stand|make) (the <goods>|it|them) [so (its|it is|theyre|they are)] (upright|straight|vertical)
  means: straighten
  despite: [goods]
- {says: "(tone|dial|pull) the whole thing (down|back)", means: less saturation}
- says: (bring|get) back the (color|colors) (in|of|to) (these|this|my|the) [old] faded …
  means: restore these
  any_topic: true
- says: the color of the <goods> is (wrong|off) ; it should be [more of] [a] <color>
  means: make the <goods> <color>
- {says: "thumbnails (that|which) are <pixels>", means: "thumbnails, <pixels>"}
- {says: "(a bit of|some|a little) white (around|round) (it|them|the product|the edges)", means: some margin}
- {says: "(cropped|framed) (the same|alike|identically|consistently) [way]", means: same framing}
- {says: "^ the <hue> is too (saturated|vivid|strong|intense)", means: the colors are too saturated, despite: [color]}
- says: some [are] too (dark|bright|warm|cool|light) (and|;) (some|others) [are] too (dark|bright|warm|cool|light)
  means: make the exposure consistent
- says: (skin|face|forehead) [look] [<degree>] less (shiny|oily|greasy|blotchy|spotty|rough|wrinkly)
  means: skin smoother
- says: >-
    ^ … (have|has) too much (padding|margin|whitespace|white space|empty space) ; (trim|crop|remove|cut) (it|that)
    [off] $
  means: trim the empty margins
  any_topic: true
- {says: "<width_height> with <color> (padding|bars|fill)", means: <width_height> padded with <color>}
- {says: "<goods> (looks|look|is) more <hue> than … $", means: it looks too <hue>, any_topic: true}
- {says: "(dont|do not) (cut|crop|clip|chop) the (product|item|subject) $", means: without cutting off the product}
- {says: "(take|get) the … out of the (corner|way|shot|frame)", means: remove the …, needs: [thing]}
- {says: "[<degree>] (rotated|turned|twisted) ; (fix|correct|sort) (that|it|them|this)", means: crooked}
- {says: "clean ; bright", means: clean and bright}
- says: (growing|sticking|coming|poking) out of (his|her|their|my|the) (head|shoulder|heads)
  means: behind the head
  needs: [remove]
- {says: "crop (the <photo>|them|these|it) to (remove|get rid of|lose)", means: crop out}
- {says: "(remove|fix|reduce|get rid of) the pixelation", means: upscale}
- {says: "(delete|remove|erase) everything in the background and", means: "remove the background,"}
- says: (tone|take|turn|ease|calm|rein|knock|wind|dial|bring) (the|their|its) … (down|back|off)
  means: reduce the …
  never: [thing, goods]
- {says: "take the (harshness|edge|heat|sting) (out of|off) the …", means: reduce the …}
- {says: "halve the …", means: reduce the … by half}
- {says: "(bring|lift|pull) up the face", means: brighten the face}
- {says: "^ (them|they|it) (look|looks) soft $, ^ (look|looks) soft $", means: they are too soft}
- {says: "(snow|whites|paper) should (be|look) white", means: fix the white balance}
- {says: "(not|and not|but not) the (background|backdrop) $", means: ", leave the background alone", needs: [only]}
- {says: "(tilt|turn|set|put) (it|them) straight", means: straighten}
- {says: "(a lot of|lots of|loads of) (noise|grain) $", means: too much noise, never: [add, make, wish]}
- {says: "(bring|put|get) some (color|life) back (in|into|to)", means: increase the color of}
- says: >-
    (color|colors) (enhancement|boost|improvement),
    (enhance|improve|increase|boost) [the] color (quality|tone|tones|vibrance)
  means: enhance the colors
- says: ^ add [some|more] color (to|on|in) [the|this] (photo|image|picture) $
  means: more vivid
  never: [two_colors]
- {says: "(higher|better|good|high) quality", means: look better, needs: [make], never: [format]}
- {says: "(instead of|rather than|not) [in] color $", means: please, only_with: [filter_apply]}
- {says: "^ <hue> the (photo|image|picture)", means: add a <hue> tint}
- {says: "(making|make) the (water|sea) and [the] sky [very|more] blue", means: make the water and sky bluer}
- {says: "and not (grainy|noisy) [looking] $", means: and less grainy}
- {says: "and not (blurry|fuzzy) [looking] $", means: and less blurry}
- {says: "[an] (awesome|awsome|amazing|great|better|nicer|professional) look", means: look better, needs: [giving]}
- {says: "(orange|golden|warm) sunset (hue|tone|tint|glow)", means: warm tone}
- says: (decrease|reduce|lessen) the (reflectiveness|reflection|reflections) (in|on|of) …
  means: remove the glare on …
- {says: "bring … back to life", means: restore it, any_topic: true, despite: [subset, person]}
- {says: "smooth [out] [the] (photo|picture|image) so [that] [the] [film] (grain|noise) is less … $", means: denoise}
- {says: "^ softer $", means: less contrast, only_with: [color_temperature, brightness_contrast]}
- says: '[the] flash (was|is) too (strong|harsh|bright|much) [on the faces|on their faces]'
  means: the highlights are too bright
- {says: "[the] shadows are (muddy|milky|weak|gray) ; (deepen|darken) them", means: deepen the shadows}
- {says: "take the (haze|fog|mist) (out|off|away)", means: remove the haze}
- {says: "flatten the (image|photo|picture) (tone|tones)", means: less contrast}
- says: (rotate|turn) … so (they are|theyre|it is|its) (upright|straight|level)
  means: straighten
  despite: [degree]

# Text and files.
- {says: "(tile|repeat|plaster|splash) <unknown> (over|across|all over)", means: tile the text "<unknown>" over}
- {says: "(using|by|from|with) the <column> column (in|of|from)", means: by <column> from}
- says: (plus|and|with|then|followed by) [a] (2|two) digit (counter|number|sequence)
  means: and a counter starting at 01
- {says: "(plus|and|with|then|followed by) [a] (3|three) digit (counter|number|sequence)", means: and a counter}
- says: >-
    with <unknown> in (the|their|its) (name|file name|filename),
    (that|which) have <unknown> in (the|their) (name|file name|filename)
  means: named "<unknown>"
- {says: "with <occasion> in (the|their|its) (name|file name|filename)", means: named "<occasion>"}
- {says: "(need|needs|have|has|got) to be (under|below|less than|smaller than) <bytes>", means: ": compress to <bytes>"}
- {says: "(hero|main|primary) (images|photos|shots)", means: images}
- {says: "get … (under|below|down to|to under) <bytes>", means: "compress … to <bytes>"}
- {says: "something (sane|sensible|reasonable|smaller|usable|lighter) for", means: them ready for}
- {says: "(is|are) (required|needed|wanted|desired) $", means: please}
- says: (is it|would it be) (realistic|doable|feasible|hard|difficult|okay|easy) to, (how|hiw) (do i|can i|to|would i)
  means: please
- says: would (anyone|someone|somebody|anybody) mind, any way you … can, (anyone|anybody|someone) (able|willing) to
  means: please
- {says: "(help|help me) fix", means: fix}
- says: >-
    (keep|leave) [the] (filenames|file names|names) (the same|as they are|as is|alone|unchanged),
    (dont|do not) (rename|change the names|change the filenames) [them|anything]
  means: keep the file names
- {says: "(squash|crush|squish|slim|shrink|crunch) (them|these|those|it) [down] $", means: compress them}
- says: >-
    as (much|far|hard|small) as (you can|possible) without [it|them] (looking|getting|going) (bad|awful|terrible|blurry|
    ugly|blocky|crap), without [it|them] (looking|getting|going) (bad|awful|terrible|blurry|ugly|blocky|crap|worse),
    without (wrecking|ruining|killing|trashing|destroying) (them|it|the quality|quality)
  means: without losing quality
- says: >-
    <format> ; [with] [a] (fallback|falling back) [to] <format>, <format> ; [with] [a] <format> [as] [a|the] fallback
  means: <format> and <format>
- {says: "<format> (plus|with|alongside) [a] <format> (copy|version|backup)", means: <format> and <format>}
- {says: "number them [001] [onwards|and up] with the prefix …", means: 'rename them to "…-" and a counter'}
- {says: "(soft|faint|light|subtle) proof (watermark|stamp)", means: faint watermark "PROOF"}
- {says: "proof (watermark|stamp)", means: watermark "PROOF", never: [quote]}
- {says: "(only|just) (touch|process|do|handle) the <format>", means: only the <format>}
- {says: "<format> (not|instead of|rather than) <format>", means: <format>}
- {says: "(exif|metadata) (and|&) (icc|iptc|xmp|color profile) [stuff|data|junk|profiles|info]", means: exif}
- says: (name|names) and (address|addresses) [on …] $
  means: personal details
  despite: [thing, goods, caption]
  only_with: [redact]
- {says: "with (my|our|the) <image_file>", means: ", add <image_file>"}
- says: (svg|svgs|pdf|pdfs|video|videos) and <format>, <format> and (svg|svgs|pdf|pdfs|video|videos)
  means: <format>
  needs: [keep|skip]
- {says: "cmyk <format> to (rgb|srgb)", means: <format> to srgb}
- {says: "(reduce|cut|shrink) the file size by [about|around] (half|<percent>), halve the file size", means: compress}
- says: (across|on|over|to) (each|every|all the|the) (mockup|mock up|design|proof|draft|page|slide|diagram|screen)
  means: across each photo
  needs: [quote]
- says: without (changing|affecting|altering) (how they look|the look|their appearance|the appearance|how it looks)
  means: without losing quality
- {says: "(product|item|stock|part) (codes|numbers|ids)", means: sku, needs: [sheet_file]}
- {says: "(get|bring|cut|keep) the [total|overall] (size|weight) down", means: compress}
- says: >-
    (into|to) something (browsers|a browser|the web|windows|people|anyone|everyone) can (show|display|open|read|use|
    view)
  means: to jpg
- {says: "(8|eight) bit <format>", means: <format>}
- {says: "saying <unknown> (&|and) <unknown> $", means: 'saying "<unknown> & <unknown>"'}
- {says: "(cut|bring|get|knock|keep) the file sizes (down|low|small)", means: compress}
- {says: "(target|aim for|aiming for|shoot for) [about|around|roughly] <bytes>", means: under <bytes>}
- {says: "baseline <format>", means: <format>}
- {says: "(remove|strip|drop) the (color|icc) profile", means: convert to srgb}
- says: (prep|prepare|optimize|ready|resize) (these|them|it) for (my|our|the) … (website|site|blog)
  means: optimize them for the web
- says: >-
    so [that] (it|they) (fit|fits|work|works) (in|on) <recipe_hint>,
    so [that] (it|they) (fit|fits|work|works) (in|on) <recipe>
  means: for <recipe_hint><recipe>
- says: (be|to|as|in) <format> (not|instead of|rather than) (heic|heif|webp|png|jpg|jpeg|tiff|gif|avif)
  means: to <format>
- {says: "(max|maximum|limit|cap|the max|the maximum|the cap) is <bytes>", means: under <bytes>}
- {says: "too (big|large|heavy) to (upload|post|import|share|submit|load)", means: too heavy}
- {says: "<ratio> s", means: <ratio>}
- {says: "(corners|the corners) (transparent and rounded|rounded and transparent)", means: the corners round}
- {says: "(with|and) transparent (edges|sides|borders|bars)", means: please, needs: [ratio|width_height]}
- says: convert (anything|everything|all|those|the ones) (that|which) (isnt|arent|is not|are not) [already] <format> $
  means: convert to <format>
- says: (my|our|the) (instagram|insta|ig|tiktok|twitter|etsy|social) (handle|name|username|tag) <quote>
  means: the text <quote>
- {says: "in order (starting|beginning) (with|at|from) (1|one)", means: in order}
- {says: "(keep|leave) the file dates the same [when you]", means: "keep the file dates, "}
- {says: "(lighter|smaller|lower) in (file size|weight|bytes|kb)", means: smaller file size}
- says: without (changing|touching|reducing|altering) [the] (dimensions|size|resolution|pixel size)
  means: ', keep the dimensions'
- {says: "strip everything (but|except) the (pixels|image data)", means: strip the metadata}
- {says: "[a] small [one] [at] <pixels> and [a] (large|big) [one] [at] <pixels>", means: <pixels> and <pixels>}
- {says: "(add|append) … to the (name|names) $", means: add the suffix …}
- {says: "(at|in) (two|three|four|2|3|4|5) widths :", means: ", widths"}
- {says: "<width_height> with <color> padding", means: ", pad to <width_height> with <color>"}
- {says: "(add|append|tack on|tag on|stick) … $", means: add the suffix …, needs: [file_name]}
- {says: "<format> of the (raws|raw files)", means: raws to <format>}
- says: (my|our|the) … is [in|at|called] <image_file> ; (put|add|place|stick) it
  means: add <image_file>
  despite: [thing]
- {says: "(drop|bring|take) [them|it] [down] to <pixels>", means: resize to <pixels>}
- {says: "(into|to) something (a browser|browsers|the web) (likes|like)", means: to jpg}
- {says: "<format> is (ok|okay|fine)", means: <format>}
- {says: "q = <number>", means: quality <number>}
- {says: "w = <pixels>", means: <pixels> wide}
- {says: "h = <pixels>", means: <pixels> high}
- {says: "(fmt|fm|f) = <format>", means: <format>}
- {says: "(with|and) [a] <pixels> <color> (edge|edges|rim)", means: ", add a <pixels> <color> border"}

# A value first, and what to do with it after a pause.
- says: ^ (my|our|the) … is [in|at|called] <image_file> ; (put|add|place|stick|use) (it|that)
  means: add <image_file>
  despite: [thing, caption, private]
  any_topic: true
- says: ^ (my|our) (shop|store|brand|studio|business|name) is [called] … ; (put|add|use) (that|it) [on] as
  means: add "…" as
- {says: "^ … (is|are) <ratio> ; (crop|resize) [them|it] [accordingly] $", means: crop to <ratio>, any_topic: true}
- {says: "; (hex|hex code|color code) … $", means: " #…", only_with: [replace_background]}
- {says: "^ ( c ) …, ^ copyright …", means: "add © …"}
- {says: "(tack|add|append|stick) … (onto|on to|to) (each|every|the) (file name|filename)", means: add the suffix …}
- {says: "add … to the (front|start|beginning) of (each|every|the) (file name|filename|name)", means: add the prefix "…"}
- {says: "^ (call|name) them … (plus|and|with) a (number|counter) $", means: rename them to "…-" and a counter}

# Sizes and formats.
- {says: "^ (reduce|shrink|scale) [them|it] to <percent>", means: resize to <percent>}
- {says: "<percent> of [the|their] (current|original|present|existing) size", means: resize to <percent>}
- {says: "(2 x|twice as|two times) (smaller|small)", means: half the size}
- {says: "(get|gets|are|be) halved", means: to half the size}
- {says: "; (convert|export|change|save) [them|it|these|accordingly] $", means: ", please", only_with: [output format]}
- {says: "(when|as|while) you (convert|export|save|resize|compress)", means: ", convert"}
- {says: "(<format>|<format> files) down to <format>", means: <format> to <format>}
- {says: "(can|should|could) go <ratio>", means: should be <ratio>}
- says: >-
    [i] (dont|do not) want (the product|the item|anything|them|it) (cropped|cut off|cut|chopped),
    [the] (whole|entire|full) (<goods>|thing|product|item) (has to|must|needs to|should) (stay|be|remain) (visible|in frame|in the frame|in shot)
  means: don't crop
  despite: [goods]
- {says: "(visually|looking|but looking) (the same|identical|unchanged), no visible (difference|change)", means: without losing quality}
- {says: "(keep|leave) (my|our) [own|real|existing] background, (keep|leave) the (real|actual|existing) background", means: keep the background}
- {says: "one set (on|in) <color> and (one set|one|another) (on|in) <color>", means: <color> and <color> backgrounds}
- {says: "(skip|ignore|leave) (anything|everything) else, nothing on the (others|rest)", means: leave the rest alone}
- {says: "^ rest", means: the rest}
- {says: "(go|goes) on <color>", means: on a <color> background}
- {says: "^ mark … as <quote>", means: add <quote> to …}
- {says: "should (say|read) <quote>", means: should have the text <quote>}
- {says: "<format> with [an] (alpha|alpha channel|transparency) $", means: <format>, only_with: [remove_background]}
- says: (crop|cut|trim) (away|off|out) the (extra|excess|empty|blank) (white|black) (around|round) … $
  means: trim the empty margins
  any_topic: true
- {says: "(drop|pop|stick) (these|them|it|those) (onto|on)", means: put them on}
- {says: "(ones|photos|images|pics|shots) with no people [in them]", means: ones without people}
- {says: "(for|on) the (rest|others) $", means: please, only_with: [color_grading reference]}
- {says: "(landscape|horizontal) frames", means: landscape ones}
- {says: "(portrait|vertical) frames", means: portrait ones}
- {says: "; (that one|that|those|they|it) (is|are|s) (fine|ok|okay|good) [as is|already] $, ; that ones fine $", means: ", please", needs: [keep]}
- {says: "; (it|they) (looks|look) (fake|wrong|odd|weird|flat|bad) otherwise $", means: ", please"}
- {says: "auto (fix|enhance|correct|adjust) is (fine|ok|enough)", means: auto enhance}
- {says: "(out of|from) the (landscape|scenery|view|scene)", means: out of the photo, needs: [thing]}

# Removing, and what is to stay.
- {says: "^ (crop|cut) out [the] <thing> wearing", means: remove the <thing> wearing}
- {says: "^ (crop|cut) out [the] <thing> holding", means: remove the <thing> holding}
- says: (so|so that) only the (subject|person|people|couple|product) (remains|remain|stays|stay|is|are) (colorized|colored|in color|sharp) $
  means: please
  only_with: [saturation region=background, filter_apply region=background, blur region=background]
- says: (but|and) keep … (in focus|sharp) $
  means: please
  only_with: [blur region=background]
  needs: [person]
  never: [located]
  despite: [keep, and, thing]
  any_topic: true
- {says: "(adjust|fix|tweak|correct) [the] light $", means: fix the lighting}
- {says: "(increase|add|boost) [the] white (tone|tones|level|levels)", means: brighten the highlights}
- {says: "(without as much|less|with less) (whitewash|white wash|white haze|milkiness)", means: ", remove the haze"}
- {says: "(remove|delete|erase) the light (in|on|at) …", means: remove the lamp in …, needs: [place|located]}
- {says: "(caused by|due to|coming from) the [lens] (flare|flash|sun|lights|lighting|camera|lens|glass|window) $", means: please}
- {says: "(to|into) (more muted|muted|softer|duller|paler) (colors|tones) $", means: please, only_with: [saturation]}
- {says: "(tone|turn|bring) down the colors […] to […] (muted|softer|duller|paler) (colors|tones)", means: less saturation}
- {says: "(sharpen|enhance / sharpen|brighten up|liven up) the colors (on|in|of) (this|the|my) [old] (photo|picture|image)", means: enhance the colors}
- {says: "<tone> / (background|overlay|filter)", means: <tone>}
- {says: "^ (recolor|color|edit|change) (it|this|the photo|the image) to make it [look]", means: make it}

# Light and colour.
- {says: "(lift|raise|bring up) [only|just] the (subject|product|face|faces)", means: brighten the subject, never: [private]}
- {says: "(lift|open up|brighten) the dark (corners|bits|patches)", means: lift the shadows}
- {says: "(vs|versus|compared to|compared with|next to) [the] (real thing|real life|reality|actual product|original)", means: please}
- {says: "^ … (made|makes|turned|turns) (everyone|everybody|us|the faces|the skin) [look|go] <hue> $", means: it looks too <hue>, any_topic: true}
- {says: "what (would|will|does) … look like in <color>", means: make … <color>}
- {says: "^ [the] same <goods> (but|only|just) [in] <color> $", means: make the <goods> <color>}
- {says: "(is|are) in (shadow|shade|the shade) [under …|from …]", means: is too dark, despite: [thing, goods]}
- {says: "(same|matching) (brightness|exposure|color|tone) and (tone|color|brightness|exposure|white balance)", means: same colors}
- {says: "(needs|need) (hiding|covering|blurring|redacting)", means: should be hidden}
- {says: "(cut|crop) (the|these|my) (people|staff|team|models) out", means: cut out the people, never: [place, located]}

# The photos, by what they show or where they go. These count only if the clause then asks for something.
- says: (the|my|our|these|this|each|every) (product|item|<goods>) [itself]
  means: it
  loose: true
  never: [only, except, remove, keep, not, add, change, color]
  despite: [goods]
- says: (the|my|our|these|this) (hero|banner|header|cover|thumbnail|avatar|slide|mockup|raw conversions)
  means: it
  loose: true
  never: [only, except, remove, keep, not]

# Words that tie a value to the clause before.
- {says: "; [about|around|roughly] <percent> [on] (each|every|all) side $", means: ", <percent> margin", only_with: [smart_crop]}
- {says: "<color> with <color> (writing|lettering|text|letters)", means: <color> badge with <color> text, only_with: [text_add background]}
- {says: "on a transparent (canvas|backdrop|layer)", means: with a transparent background}
- {says: "[theres|there is] [a bit of|part of] … ; [can you|could you|please] (get rid|lose it|take it out) $", means: remove …}
- {says: "(i|we) (overexposed|over exposed) (them|these|it|the whole <unknown>|the lot) by <stops>", means: darken by <stops>}
- {says: "(i|we) (underexposed|under exposed) (them|these|it|the whole <unknown>|the lot) by <stops>", means: brighten by <stops>}
- {says: "[but] leave (anything|any|those|the ones) [thats|that is|that are] already (smaller|narrower|under that) [alone]", means: "don't enlarge", despite: [subset]}
- {says: "web (optimize|optimise) (these|them|it)", means: optimize them for the web}
- {says: "^ convert [only] the <format> ; to <format>", means: convert the <format> to <format>}
- says: ^ … (is|are) (in|at|on) the <place> [corner] ; [please] <remove> (it|them) $
  means: remove … in the <place>
- {says: "[a bit|slightly|much] redder than … $", means: too red, needs: [state], any_topic: true}
- {says: "[a bit|slightly|much] (yellower|warmer) than the (real|actual) … $", means: too warm, needs: [state], any_topic: true}
- {says: "[a bit|slightly|much] (bluer|cooler|colder) than the (real|actual) … $", means: too cool, needs: [state], any_topic: true}
- {says: "[a bit|slightly|much] darker than the (real|actual) … $", means: too dark, needs: [state], any_topic: true}
- {says: "(darker|dimmer) than the (subject|product|person|people|foreground)", means: darker, needs: [region]}
- {says: "by adding <color> [bars|space|borders] [at the|on the|to the] (top and bottom|sides|left and right)", means: padded with <color>}
- {says: "a <ratio> crop and a <ratio> [crop|one]", means: crop to <ratio> and <ratio>}
- {says: "not (oversharpened|over sharpened|overprocessed|overcooked|oversaturated)", means: "don't overdo it"}
- {says: "(use|put|with) <color> behind [it|them] $", means: <color> background}

# After "these" or "my", an unlisted noun names all the photos, or their subject.
- says: these [<adjective>] <unknown> [<unknown>|<goods>]
  means: them
  loose: true
  never: [only, except, remove, keep, not, state]
  despite: [goods]
- says: (my|our) [<adjective>] <unknown> [<unknown>|<goods>]
  means: them
  loose: true
  needs: [against|width_height|ratio|pixels|bytes|format]
  never: [only, except, remove, keep, not, state, add, caption]
  despite: [goods]

# Sizes and borders as a style sheet gives them.
- {says: "<pixels> solid <color>", means: <pixels> <color> border}
- says: ^ [the|our|my] … (is|are) <width_height> so (match|use|resize to|crop to) that
  means: resize to <width_height>
- says: ^ [the|our|my] … (is|are) <pixels> wide so (match|use|resize to) that
  means: resize to <pixels> wide
- says: ; [about|around|roughly] <percent> of the (height|width|frame|picture) $
  means: ", the product fills <percent>"
  only_with: [smart_crop]
- says: (crop|cut|trim|chop) off … (at|from|along) the <place> ; [about|around|roughly] <percent> $
  means: crop <percent> off the <place>
  any_topic: true
- {says: "(keep|leave) the <half> only", means: keep the <half>}

# Other words for plain wishes.
- {says: "(pull|bring) the sky down", means: darken the sky}
- {says: "lift the (foreground|subject)", means: brighten the subject}
- {says: "(tilted|crooked|wonky|sloping) (horizon|horizons)", means: straighten}
- {says: "nothing (should|must|can|may) be (over|above|bigger than|larger than) <bytes>", means: under <bytes>}
- {says: "(get|bring) the colors back to normal", means: fix the white balance}

# Openings and endings that ask for nothing.
- says: >-
    do (me|us) a (solid|favor|kindness) and, be (a star|an angel|a pal|a hero|a legend) and,
    ^ (quick|easy|simple|small|tiny) (one|job|ask|favor|question) [for you], (any|a) chance you could,
    (it would|itd) be (grand|ace|brill|fab|super) if you could, (i was|im) after, all (i|we) (need|want) is
  means: please
- says: >-
    (and|then) (we are|were|youre|im) (golden|good|set|sorted|laughing) $, (will|should|would) do the (trick|job) $,
    (and|then) (send|hand|give) them (back|over) $
  means: please

# Amounts and directions.
- says: a (peg|click|tick|gnats whisker|wee tad|teeny tad|little nudge) [or two]
  means: a bit
  needs: [up|down|more|less]
- {says: "(juice|goose|hike|ratchet|amp|wind|ease|inch|edge|creep|tick|nudge) up", means: increase}
- says: (ratchet|throttle|pare|peel|walk|reel|wind|inch|edge|tick|nudge|ramp|slash|chop) (back|down)
  means: decrease
  never: [place, pixels, bytes]
- says: >-
    (dig|tease|coax|pull|get|squeeze|claw) [some|more|the] detail (out of|from|back in|back into) the (shadows|blacks|
    dark areas)
  means: lift the shadows
- says: >-
    (dig|tease|coax|pull|get|squeeze|claw) [some|more|the] detail (out of|from|back in|back into) the (highlights|
    whites|bright areas)
  means: recover the highlights
- {says: "give (it|them) [some|more|a bit more|a bit of] (body|life|zest|juice|richness)", means: more vivid}
- {says: "(sickly|ghastly|seasick|queasy|swampy|murky) <hue>", means: too <hue>, needs: [state]}
- {says: "(has|have) a (jaundiced|sallow|nicotine) (look|tone|tinge|cast)", means: is too yellow}

# Backgrounds and cut-outs.
- says: (blow|bleach|burn|wash|push|take|knock|clip) the (background|backdrop|bg) [out] to [pure] white
  means: white background
- says: (melt|smooth|fuzz|soften|throw|dissolve|blend) the (background|backdrop) (away|out|into mush|into bokeh)
  means: blur the background
- says: >-
    [just] the (product|item|subject|<goods>) (with nothing|and nothing|with no clutter) (around|behind) (it|them),
    nothing but the (product|item|subject|<goods>)
  means: remove the background
  despite: [goods]
- says: >-
    (float|stand|set|pose|stage|mount|showcase|present|isolate) (it|them|the product|the item) (on|against|over) [a|
    an] <color>
  means: <color> background
- says: (for|behind) [all] (the|my|our|these) <goods> $
  means: please
  only_with: [replace_background]
  despite: [goods]
  never: [only, except]

# Removing and hiding.
- says: make … (go poof|go bye bye|evaporate|invisible|history)
  means: remove …
  needs: [thing]
  never: [region, private, not, isnt]
- says: >-
    (banish|evict|yeet|vaporize|excise|exorcise|delete out|spirit away|whisk away|magic away|clone stamp out|heal out|
    dodge out)
  means: remove
  needs: [thing]
- says: >-
    [make sure] (nobodys|no ones|no) (face|faces) (is|are|can be|should be) (recognizable|identifiable|visible|
    recognized|identified|seen),
    (nobody|no one) (is|should be|can be|must be) (recognizable|identifiable|recognized|identified),
    no (identifiable|recognizable) (people|faces)
  means: hide the faces
- says: >-
    ^ [the|my|our] <private> (cant|cannot|mustnt|must not|shouldnt|should not) be (readable|legible|recognizable|
    identifiable) $
  means: hide the <private>

# Sizes and files.
- says: (downsample|downscale|shrink|reduce|scale down|divide) [them|it] by a factor of (2|two)
  means: resize to 50%
- says: (downsample|downscale|shrink|reduce|scale down|divide) [them|it] by a factor of (4|four)
  means: resize to 25%
- {says: "(scale|resize|size) [them|it] so [that] (the|its|their) <side> is", means: resize to <side>}
- says: (scale|resize|size) [them|it] so [that] (the|its|their) (long|longest|longer) (edge|side) is
  means: long edge
- says: (scale|resize|size) [them|it] so [that] (the|its|their) (short|shortest|shorter) (edge|side) is
  means: short edge
- says: ^ (heights|widths|the height|the width) (can|may) (vary|float|be whatever|fall where it may|follow) $
  means: please
  only_with: [crop_resize]
- {says: "[the] golden (ratio|rectangle)", means: "1.618:1"}
- {says: "(sanitize|clean|scrub) the files", means: strip the metadata, only_with: [output metadata]}
- says: >-
    (rejects|refuses|blocks|chokes on|complains about|complains|fails on|fails|errors on|balks at) [anything|files|
    images|uploads] (over|above|past|bigger than|larger than) <bytes>
  means: needs under <bytes>
  despite: [subset]
- {says: "(a little|a bit|is|are|looks|look|gone|slightly) (mushy|woolly)", means: is too soft}

# A fault with its cause, or held against the real thing.
- says: >-
    (from|because of|due to|thanks to|caused by) [a|the|my] (slow shutter|slow shutter speed|shaky hand|shaky hands|
    long exposure|cheap lens|kit lens|digital zoom|high iso|low light)
  means: please
  needs: [degree|state|too]
- says: '[in the shadows] from (pushing|lifting|raising|boosting|cranking) the (exposure|shadows|iso)'
  means: please
  needs: [state]
- says: >-
    [the] colors are [<degree>] more (vivid|saturated|intense|vibrant) than (the real thing|real life|reality|in person|
    in real life|the actual product)
  means: too saturated
- says: >-
    [the] colors are [<degree>] (duller|paler|flatter|more muted) than (the real thing|real life|reality|in person|
    in real life|the actual product)
  means: more saturated
- {says: "less (gray|flat|muddy|murky) looking", means: more contrast}

# What must not happen.
- says: >-
    (keep|keeping|leave) the colors (accurate|true|faithful|honest|realistic|right|true to life),
    without (shifting|skewing|changing) the colors
  means: keep the colors
  only_with: [brightness_contrast, sharpen, denoise, replace_background]

# One edit, said with its aim.
- says: >-
    make (it|them|her|him|the subject|the product|the person|the person in front) (stand out|pop) [more] by (darkening|
    dimming) the background
  means: darken the background
- says: >-
    make (it|them|her|him|the subject|the product|the person|the person in front) (stand out|pop) [more] by (blurring|
    softening) the background
  means: blur the background
- says: >-
    (take|get|edit|clone|paint) … out of the (sky|water|sea|field|grass|valley|street|road|lawn|sand|foreground|
    distance|corner) $
  means: remove …
  needs: [thing]

# Frames around a wish.
- says: >-
    ^ (what|all) (im|i am|were|we are) (after|looking for|hoping for|going for|asking for|asking) is,
    ^ (what|all) (i|we|they|these) [really] (want|need|would like|had in mind) is, ^ what (id|wed) like is,
    ^ (the|my|our) (goal|aim|idea|plan|target|brief|ask|requirement|request|spec) (is|was) [to have|to get|for],
    ^ (how|what) about [trying|adding|using|making it|making them], ^ (why not|what if (we|you)) [try|do|use],
    ^ (im|i am|i was|ive been|we were|weve been) told [that], ^ (i|we) (gather|hear|heard|read|understand|believe) [that],
    ^ (it|that) would (help|be better|be good|be great|be nice|be lovely|be ideal) (if|to have),
    ^ (id|i would) (be happy|be grateful|be glad|settle) (with|for|if), ^ (im|i am) thinking [of|about|maybe],
    ^ (lets|i think ill|ill|well) go (with|for), ^ (the|my) preference (is|would be), ^ any chance of
  means: i want
- says: (it|that) would (help|be better|be good|be great|be nice) if (they|it|these) (were|was|could be)
  means: make them
- says: >-
    ^ [the|my|our] [<occasion>] (<occasion>|<reason>|template|theme|form|portal|printer|lab|client) [only] (supports|
    accepts|takes|allows|expects|requires|wants|needs|uses|insists on|asked for|calls for)
  means: use
  needs: [format|ratio|width_height|pixels|dpi|color]
  never: [not, isnt, scene]
  despite: [occasion, reason, cannot]
- {says: "<ratio> (images|photos|pictures|pics|shots) $", means: <ratio>, never: [determiner, except]}
- says: >-
    (and|to) see how (it|that|they) (looks|look|turns out|turn out|goes|comes out|come out) $,
    ^ (see|lets see) (how|what) (it|that|they) (looks|look|goes) [like] $, ^ (lets|well) go with (that|it|this) $,
    ^ what do you (think|reckon|say) $, ^ (does|would) that (work|make sense) $, ^ is that (doable|possible|ok|okay) $
  means: please
- says: ^ <color> (background|backdrop) (looks|would look|would be|is|seems|feels) (more …|better|nicer|best|classier|cleaner) $
  means: <color> background
  any_topic: true
- says: >-
    [make sure] (none of (them|these)|nothing|no (file|image|photo|picture)) (is|are|should be|can be|must be|ends up|goes)
    (bigger than|larger than|more than|heavier than|over|above|exceeding),
    (cant|cannot|can not|mustnt|dont want to) have (anything|any|any of them) (bigger than|larger than|over|above)
  means: at most
  needs: [bytes|pixels]
- {says: "<pixels> on (either|any) side $", means: <pixels>, needs: [comparison|sizing]}
- says: ^ (not a fan of|not keen on|not loving|not happy with|i could do without|could do without|not sure about) the
  means: remove the
  needs: [tone]
- {says: "could do with (losing|removing|getting rid of)", means: remove}
- {says: "^ its the … thats (off|wrong|the problem) $", means: the … is off}
- says: >-
    ^ [i] (love|like) the (color|light|lighting|composition|mood|pose|shot|photo|picture) $,
    ^ (everythings|everything is|everything looks|all is|theyre) (ok|okay|fine|good|great) (apart from|except|except for|
    but) the (size|format|file size|dimensions|shape) $
  only_with: [rotate_flip, crop_resize, output]
  any_topic: true
  despite: [keep, except, liking]
- says: ^ (dont|do not) (change|touch|alter) anything (except|but|apart from|other than) the (size|file size|format|dimensions) $
  only_with: [crop_resize, output]
  any_topic: true
- {says: "^ [the] same (photos|pictures|images|pics|files|thing) [;] (but|just|only) (in|as)", means: save as, needs: [format]}
- {says: "(pull|take|knock|dial) the (magenta|purple|pink) out", means: less magenta}
- {says: "(lighten|brighten|open) up the blacks", means: lift the shadows}
- {says: "[a] <color> frame", means: <color> border, never: [remove, goods]}
- {says: "(whiten|bleach) (it|them|the <photo>) $", means: brighten}
- {says: "(add|put) more shadows [to|in|on] [it|them|the <photo>] $", means: deepen the shadows}
- says: (zoom in|crop|crop in|crop it) (so|so that|until) (only|just) … (is|are) (showing|visible|left|shown|in view|in frame) $
  means: zoom in on …

# Small talk before, inside and after an order.
- says: >-
    ^ (ugh|argh|oof|yikes|oops|whoops|wow|gosh|look|listen|so yeah|okey dokey|morning|afternoon|evening|hey again|
    me again|quick one|easy one|small thing|one thing|silly question|quick question|simple one) $,
    ^ (not urgent|no hurry|no panic|no stress|low priority|not a big deal|not fussed|im not fussy|your call|up to you) $,
    ^ nothing (flashy|special|major|complicated|elaborate|clever|else|more|much|too fancy) $,
    ^ (thats|that is) (it|all|everything|the lot|all i need|about it) [really] $, ^ (simple|easy) as that $,
    ^ (thatll|that will|that should|that would|thatd) (do|do it|do nicely|be fine|be plenty|be enough|work|sort it) $,
    ^ (the|as) (bigger|smaller|sooner|simpler|quicker|lighter) the better $,
    ^ no (need|point) (for|in) (anything|going) (better|higher|bigger|more|larger|fancy) $
  means: please
  despite: [place]
- says: >-
    at some point, when you (have|get) (time|a minute|a sec|a second|a moment), (by|before) (five oclock|noon|lunch|lunchtime|
    midnight|tonight|tomorrow|the weekend|end of day|eod|monday|tuesday|wednesday|thursday|friday) [morning],
    (should|ought to|would|will) (do it|do the trick|do the job|be enough|be plenty|suffice|work|be about right) $,
    ^ (id say|i reckon|i suppose|im guessing|my guess is|i figure|id guess|i would say|i suspect), ^ (try and|see about|
    have a go at|have a crack at), ^ do (whatever|what) (you need|you have|it takes|you must|you can) [to do] to,
    one way or another, by any means, (for|as) a change, while (youre|you are) (there|in there), if you (would|wouldnt mind)
  means: please
- says: >-
    ^ (shes|hes|theyve|she has|he has|they have|she|he|they|my <person>|the <occasion>|the <person>) [has|have|just] (asked|
    told|wants|want|would like|needs) (me|us) to
  means: please
  despite: [person, occasion]
- says: >-
    ^ [the|my|our] [<occasion>] (<occasion>|<reason>|tool|importer|printer|lab|client) (is|are) (asking for|after|demanding|
    insisting on|expecting|requesting)
  means: use
  needs: [format|ratio|width_height|pixels|dpi|color|bytes]
  never: [not, isnt, scene]
  despite: [occasion, reason]
- says: ^ … only (takes|accepts|allows|handles|supports) (files|images|photos|uploads|pictures) (up to|under|below|of) <bytes>
  means: under <bytes>
- {says: "^ why (are|is) (these|they|it|this|the files) so (big|large|heavy|huge) $", means: please, only_with: [output, crop_resize]}
- says: ^ [ugh] the (color|colors|lighting|light) (is|are|looks|look) (awful|horrible|terrible|dreadful|gross|a mess|rubbish) $
  means: please
  only_with: [color_temperature, saturation, brightness_contrast]
- says: ^ (i|we) (like|love|prefer) (that|the|this) … (look|feel|vibe|effect|style) [(on|in|for) …] $
  only_with: [border, shadow_add, filter_apply]
  despite: [liking]
- says: >-
    ^ [really|very|too|so] dark (on|in) [my|the|a] (desktop|laptop|monitor|computer|phone|mobile|
    browser|print) $
  means: too dark
- {says: "(cheerful|happier|cheerier|jollier|livelier|zestier|juicier)", means: more vivid}
- {says: "[some] haze from … ; cut through it", means: remove the haze, any_topic: true}
- says: ^ for [the|my|our] … (they|these|it) (need|needs|have|has) to be
  means: make them
  needs: [width_height|ratio|pixels|format|bytes|dpi]
  never: [subset_head, goods, condition]
  despite: [cannot]
- {says: "^ (black|white) bars are (fine|ok|okay) $", means: "don't crop", only_with: [crop_resize]}
- {says: "for the (online|web|client) gallery $", means: please, despite: [subset]}

# The size that the files have now, beside the one they are to have.
- {says: "[go] from <_bytes> [down] to <bytes>, to <bytes> from <_bytes>", means: to <bytes>, despite: [bytes]}
- {says: "[go] from <_pixels> [down|up] to <pixels>", means: to <pixels>, despite: [pixels]}
- {says: "[go] from <_width_height> [down|up] to <width_height>", means: to <width_height>, despite: [width_height]}

# What should not be there.
- says: >-
    ^ (i|we) (dont|do not) want … (in|on) (it|there|the <photo>|my <photo>|this <photo>) $,
    ^ there (should|must) be no … $, ^ there (shouldnt|should not|mustnt) be (a|an|any) … $
  means: remove …
  needs: [thing]
- {says: "everything (around|behind|surrounding) (the|this) <person>", means: the background, despite: [person], never: [remove]}
- {says: "(crop|zoom) [it|the <photo>] [in] (closer|tighter|nearer) (to|on|around)", means: zoom in on}
- {says: "(make|turn) the [whole|entire] (picture|image|photo) <hue> $", means: add a <hue> tint, needs: [hue]}
- {says: "gray out the background", means: make the background black and white}
- {says: "(reduce|decrease|lessen|tone down) the whiteness", means: lower the highlights}
- {says: "(remove|lose|get rid of) the dark (tint|tone|cast|filter|hue)", means: brighten}
- {says: "make (the|this|my) old (photo|picture|image) look (new|like new|brand new)", means: restore it}
- {says: "(lighten|brighten) the dark background", means: brighten the background}
- {says: "(darken|dim) the (bright|light) background", means: darken the background}
- {says: "to look (better|nicer|good) $", loose: true}
- {says: "cutout the", means: cut out the}

- says: ^ (the|my|our) <person> (asked for|has asked for|have asked for|requested|would like|would prefer|is after|are after)
  means: i want
  despite: [person]
- {says: "edit $", means: look, needs: [wish]}
- says: ^ (ill|i will|i can|im going to|we) keep the originals [myself|ourselves|safe|as a backup] $
  means: please
- says: >-
    for (the|my|our|a|an) [<occasion>|admin|print] (table|panel|screen|order|dropdown|sidebar|footer|modal|widget|view) $
  means: please
  only_with: [crop_resize]
  despite: [occasion]
- {says: "(a|an) sold out <badge>", means: 'a "SOLD OUT" <badge>'}
- {says: "(a|an) sale <badge>", means: 'a "SALE" <badge>'}
- {says: "(a|an) (new in|new arrival) <badge>", means: 'a "NEW" <badge>'}
- {says: "all different ; even (them|it) out $", means: "inconsistent, make the colors consistent"}
- {says: "^ (the design|the mockup|figma|the spec) (has|shows) them (in|as)", means: make them}
- {says: "(cant|cannot|can not|mustnt|must not) be (bigger|larger|more|heavier) than", means: at most, needs: [bytes|pixels]}
- {says: "<dpi> (is|will be|would be) (fine|ok|okay|enough|plenty) $", means: <dpi>}
- says: ^ (they|these|it) already (have|has) a (watermark|logo|border|shadow|white background) $
  only_with: [output, crop_resize]
  any_topic: true
  despite: [limiting]
- {says: "^ instead of blurring the background [;] [just] (remove|delete) it $", means: remove the background}
- {says: "^ i (wanted|was going for|was after) (neutral|natural) $", only_with: [color_temperature, saturation], any_topic: true}

# Everyday ways to name a framing, a fault or a file setting.
- says: (leave|keep|with|add|give them) (an even|an equal|a consistent|the same|even|equal) (margin|space|gap|padding) [all round|all around|around (it|them)|on (all|every|each) side]
  means: leave 10% padding
- says: (make|get) the white [actually|really|properly|truly|look] white
  means: fix the whites
- {says: "^ (it|they) (looks|look) gray $", only_with: [color_temperature auto, replace_background], despite: [color]}
- {says: "(the|their|her|his) <region> (is|are) in [the] (shadow|shade) ; [can you|please] (open|lift|bring) (it|them) up", means: brighten the <region>}
- says: ^ [the] (noise|grain) is [pretty|really|very|quite] (bad|heavy|awful|terrible|obvious|visible|strong) [in the (shadows|dark areas|sky)]
  means: it is noisy
- says: ^ the <sky> (is|looks) [<degree>] (boring|bland|plain|meh|uninteresting|blah) ; make it
  means: make the <sky>
  despite: [degree]
- says: ^ get … (out of|off) the (driveway|garden|yard|lawn|street|road|pavement|sidewalk|table|floor|counter|wall|way|water|beach) $
  means: remove …
  never: [tone]
- says: (round|circular) like (profile|avatar|contact) (pictures|photos|pics), (round|circular) like (avatars|an avatar)
  means: a circle
- says: >-
    (squeeze|squash|crunch|shrink|compress) (them|it|these) as (much|far|small) as (you can|possible|theyll go) without
    [any] (visible|noticeable|obvious) (loss|artifacts|damage|difference) [of quality|in quality]
  means: quality 85
- says: ^ (i|we) (dont|do not) need (them|it|these) (this|that|so) (big|large|huge) $
  means: please
  only_with: [crop_resize, output]
- says: >-
    to (fit|suit|match|go with|work with|sit with|be in line with) (the|our|my) [new] (brand|branding|palette|
    color scheme|aesthetic|rebrand|house style|style guide) [palette|colors|guidelines|style] $
- says: ; (show|reveal|bring out) the (detail|texture|pattern|grain|weave) (in|of|on) … $
  only_with: [brightness_contrast, sharpen]
  needs: [thing|goods|color|unknown]
  any_topic: true
  despite: [color, thing, goods]
- says: ^ (these|they|it) (go|goes|are going|will go|will be going) (in|into) a (pdf|word document|powerpoint|zip) $
  beside_wish: true
  despite: [cannot, format]
- says: ^ everything (i|we) (shoot|photograph|take) [(in|under|with|at) …] (goes|comes out|turns|looks|turns out|ends up) [too] <hue> $
  means: it looks too <hue>
  any_topic: true
- {says: "^ (not sure|no idea|i dont know|dont know|i cant tell) (whats|what is) (wrong|off|going on) $", means: please}
- {says: "so (she|he|they|it|the <person>|shes|hes|theyre|its) [is|are] (looks|faces|looking|facing|points|pointing) … $", only_with: [rotate_flip flip], any_topic: true, despite: [thing, person]}
- {says: "change the (hue|tint|tone|cast) from <_hue> to <hue> $", means: add a <hue> tint, despite: [hue]}
- {says: "change the <hue> (tone|tint|hue|cast) to a (cooler|colder|warmer|neutral|more neutral) one", means: less <hue>}
- {says: "make the (light|lighting) [look] more (natural|normal|neutral)", means: fix the white balance}
- {says: "^ make (it|them) [look] normal $", beside_complaint: true}
- {says: "make the black (darker|deeper|blacker)", means: deepen the blacks}
- {says: "(less|lower) exposed", means: darker}
- {says: "more exposed", means: brighter}
- {says: "(highlight|emphasize|accent) the color $", means: more vivid}
- {says: "(lighten|brighten) [up] the (hue|tone) $", means: brighten}
- {says: "^ deepen (the <photo>|it|them) $", means: deepen the colors, despite: [photo]}
- {says: "(lighten|brighten) the <person> (and|;) darken (the rest|everything else) $", means: "brighten the subject, darken the background", despite: [person]}
- says: (cropped|crop|cropping) [;] (not|rather than|instead of) (squashed|stretched|squeezed|distorted|squashing|stretching) $
  means: please
  needs: [isnt|not|instead]
- says: ^ [the|my|our|all] [<occasion>] (thumbnails|banners|avatars|headers|covers|tiles) (should|must|need to|have to) [all] be
  means: make them
  needs: [width_height|ratio|pixels]
  despite: [occasion]
  never: [scene]
- says: (photos|shots|images|pictures) that all (need|have) to be
  means: photos, make them
- says: ^ it was a [really|very] [miserable|horrible|cold] (gray|dull|gloomy|dreary) [miserable|horrible|cold|wet] (day|morning|afternoon) $
  means: please
  only_with: [brightness_contrast, color_temperature, saturation]
- {says: "^ (its|theyre|thats) [just|only] (dead weight|bloat|wasted (space|bytes)|a waste of (space|bytes)) $", means: please, only_with: [output]}
- says: so [that] the (shelves|walls|edges|lines|verticals|buildings|frames) (are|look) (level|straight|upright|vertical) $
  only_with: [rotate_flip]
  means: please
- says: "[make sure] (none|nothing) (is|are|ends up|goes) (over|above|bigger than|larger than|more than)"
  means: at most
  needs: [bytes|pixels]
- {says: "like a [old|proper|real] (postcard|polaroid|print|gallery print|stamp|framed print) $", only_with: [border]}
- {says: "<color> border like a (postcard|print|gallery print|framed print) $", means: <color> border}
- {says: "(fill|take up|occupy) more of the (picture|photo|image|frame|shot)", means: fill the frame}
- {says: "^ get the <person> out of the <place> [side|corner|edge] $", means: remove the <person> on the <place>}
- {says: "^ (reduce|shrink|decrease) [them|it] by <percent> $", means: <percent> smaller}
- {says: "more detail in the (highlights|whites|bright areas)", means: recover the highlights}
- {says: "more detail in the (shadows|blacks|dark areas)", means: lift the shadows}
- {says: "^ [with|add|i want] (milky|airy|open) shadows $", means: lift the shadows}
- {says: "^ [with|add|i want] (creamy|gentle|soft|smooth) highlights $", means: lower the highlights}
- {says: "; and (up|counting up|upwards) $, and (up|upwards) $", only_with: [output name]}
- {says: "<private> in the (testimonials|reviews|screenshots|case studies|examples) $", means: <private>}
- {says: "^ [the] (light|lighting|sun|sunlight|flash) (is|was|looks) [<degree>] too (harsh|hard)", means: too contrasty, despite: [degree]}
- {says: "take the <hue> out of (her|his|their|the|my) <region> $", means: less <hue> in the <region>}
- {says: "^ fade (it|them|the <photo>) [out]", means: desaturate, despite: [photo], never: [percent, fraction, to, place]}
- {says: "[change|go|turn|take|shift] [it|them|the <photo>] from (dark|darker) to (light|lighter|bright|brighter) $", means: brighter, despite: [photo]}
- {says: "[change|go|turn|take|shift] [it|them|the <photo>] from (light|lighter|bright) to (dark|darker) $", means: darker, despite: [photo]}
- {says: "[change|go|turn|take|shift] [it|them|the <photo>|the tone] from warm to (cool|cold|cooler) $", means: cooler, despite: [photo]}
- {says: "[change|go|turn|take|shift] [it|them|the <photo>|the tone] from (cool|cold) to (warm|warmer) $", means: warmer, despite: [photo]}
- {says: "crop the <place> [side|part|edge] out $", means: crop off the <place>}
- {says: "^ take (the|that|this) … out of (his|her|their|my) (hand|mouth|hair|lap|arms) $", means: remove the …, needs: [thing], never: [hue, tone]}
- {says: "^ (keep|leave) (only|just) the <thing> in color $", means: make everything black and white except the <thing>}
- {says: "(raise|lift|increase) the black (level|point)", means: lift the shadows}
- {says: "(lower|reduce|decrease) the white (level|point)", means: lower the highlights}
- {says: "(lower|reduce|decrease|less) [the] clarity", means: less sharp}
- {says: "(zoom|zoom in|crop in) (towards|toward|into|onto)", means: zoom in on, needs: [thing]}
- {says: "^ (remove|take off|get rid of) the black (and|&) white (filter|effect)", means: colorize it}
- {says: "(onwards|onward) $", means: and so on, needs: [renaming]}
- {says: "like the (big brands|pros|professionals|big shops|big stores|catalogs|magazines) [do|have] $", means: please}
- {says: "^ (these|they|it) (need|needs|have|has) to go (on|up on|to|onto) <recipe>", means: for <recipe>}
- {says: "^ the real … is less <hue> [than this|than that] $", means: too <hue>, any_topic: true, despite: [goods, thing]}
- {says: "(it|they) (photographed|came out|comes out|looks|look) (bluer|cooler|colder) than (it|they) [really|actually] (is|are) $", means: too blue}
- {says: "(it|they) (photographed|came out|comes out|looks|look) (yellower|warmer) than (it|they) [really|actually] (is|are) $", means: too yellow}
- {says: "(it|they) (photographed|came out|comes out|looks|look) (redder|pinker) than (it|they) [really|actually] (is|are) $", means: too red}
- {says: "(move|put|shift|bring|nudge) (it|them) (to|in|into) the (middle|center) $", means: center it, only_with: [smart_crop]}
- {says: "^ the (background|backdrop)s (fine|ok|okay|good) $", means: keep the background}
- {says: "^ [the] highlights are (clipping|blown|blown out|burnt out|gone) (on|in) the … $", means: the highlights are blown, any_topic: true, despite: [thing, goods]}
- {says: "^ (rein|reel|pull|bring) (it|them) (in|back) $", beside_complaint: true}
- {says: "by (a couple|a few|a couple of|several|one|two|three|five) hundred (kelvin|k) $", means: a bit}
- {says: "go (easy|light|gentle) on the", means: a little}
- {says: "the (horizons|horizon is) (a hair|a bit|a touch|slightly|a little|a tad) (off|out)", means: straighten the horizon}
- {says: "^ (dont|do not) (smear|smudge|mush|kill|lose|destroy) the (detail|texture) $", means: not too much, only_with: [denoise, skin_smooth]}
- {says: "give the color (a bit of|some|more|a little) (life|oomph|zip|energy|love)", means: more vivid}
- {says: "more separation between … and the background", means: blur the background, despite: [thing, person, goods], any_topic: true}
- {says: "the overall (level|levels)", means: the brightness, needs: [up|down]}
- {says: "^ (i doubt|i dont think) (anyone|anybody) (will|would) notice", means: use, needs: [number]}
- {says: "^ (crop|cut|trim) [off] (whatever|what|anything that) (doesnt|does not|wont) fit $", means: please, only_with: [crop_resize aspect, crop_resize width height]}
- {says: "(normalize|standardize|unify) the color (space|profile) (to|as)", means: convert to}
- {says: "[both] 1x at <pixels> and 2x at <pixels>", means: <pixels> and <pixels>}
- {says: "1x and 2x at <pixels> and <pixels>", means: <pixels> and <pixels>}
- {says: "the [partner|client|sponsor|brand] (logos|icons|badges|avatars)", means: them, needs: [pixels|width_height], never: [remove, add, image_file, quote]}
- {says: "(add|put|bring) [a little|some|a bit of|a touch of] (contrast|punch) back [in] $", means: a bit more contrast}
- {says: "(add|put|bring) [a little|some|a bit of|a touch of] (color|saturation) back [in] $", means: a bit more saturation}
- {says: "^ nothing but", means: just, never: [subset_head, thing, goods]}
- {says: "^ (my|the) (phone|camera|iphone) (oversaturates|overcooks|overdoes|overprocesses) (everything|them|the color) $", means: please, only_with: [saturation, color_temperature auto]}
- {says: "so the … (shows|show) up [better|more|properly] $", only_with: [brightness_contrast region=background, replace_background], any_topic: true, despite: [color, goods, thing]}
- {says: "^ (theyre|its|they are|it is) (just|only) for a (backdrop|background) $", means: please, only_with: [blur, output, crop_resize, brightness_contrast]}
- {says: "for the (pwa|app|web app|web) (manifest|icon|icons) $", means: please}
- {says: "[2x] retina [versions|copies] at <pixels> wide and (normal|regular|standard|1x) [ones|versions] at <pixels>", means: <pixels> and <pixels> wide}
