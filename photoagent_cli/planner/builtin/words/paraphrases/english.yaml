# English wordings that are tried when a clause is not understood. docs/phrases.md has the notation.

# Typing.
- {says: "& amp", means: '&'}
- {says: "(liek|lik)", means: like}
- {says: "(inhance|enchance|enhace)", means: enhance}
- {says: "(colur|colr|collor|clor|culor)", means: color}
- {says: "(remov|rmove|remve|reove|rm), (remover|romove|remobe|rempve|delet)", means: remove}
- {says: "(brite|brigt)", means: bright}
- {says: "(briter|brigther)", means: brighter}
- {says: "(teh|hte|th)", means: the}
- {says: "(mak|mke|amke)", means: make}
- {says: "(adn|nad|an), (ad|abd|amd|annd|nd)", means: and}
- {says: "(bkg|bkgd|bckgrnd|bgd|b / g|backgrnd), back round", means: background}
- {says: "(crp|corp)", means: crop}
- {says: "(blurr|blure|bluur)", means: blur}
- {says: "(sqr|squre|sqare)", means: square}
- {says: "(transp|trans)", means: transparent}
- {says: "(sat|satn)", means: saturation}
- {says: "(exp|expo), exposition", means: exposure}
- {says: "(wm|water mark)", means: watermark}
- {says: "(tone|ton)s", means: tone}
- {says: "<tone> / <tone>", means: <tone>}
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
- {says: "i nthe", means: in the}
- {says: "back (and|&) white", means: black and white}
- {says: "(lt|lft)", means: left}
- {says: "(rt|rght)", means: right}
- {says: "(montone|monotone)", means: monochrome}

# Removing.
- says: >-
    (take|edit|photoshop|photo shop|shop|get|clone|paint|cut|crop|wipe|erase) … out (of|from) the (background|back|back
    ground), ^ [need] … (photoshopped|edited|taken|shopped|removed) out of the background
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
    (clean up|cleanup|clear up|clear|tidy away|tidy up) the … $
  means: remove …
  needs: [thing|unknown|part]
  never: [region]
- says: >-
    (tone down|reduce|lessen|fix|cut|cut down|minimize|decrease|kill) [the] [camera|sun] (glare|flare|lens flare),
    (remove|take away|get rid of) the flash [effect|glare|reflection] [from the camera]
  means: remove the glare
- {says: "(fix|repair|mend) the (mark|spot|stain|smudge|scuff|blotch)", means: remove the mark}
- {says: "and (his|her|their|its) shadow", means: with cast shadow, only_with: [object_remove]}
- {says: "^ [and] the … (as well|too) [if possible] $", means: remove the …, only_with: [object_remove], needs: [thing]}
- {says: "(from|in|on) (this|the|my) (wallpaper|poster|banner|postcard)", means: from the photo, needs: [remove]}
- {says: "(he|she|they) (is|are) (standing|sitting|leaning|lying) on", means: underneath, needs: [remove]}
- says: >-
    [and] (leave|keep|leaving|keeping) (only|just) … $, (keep|leave) … only $,
    (so|so that) (there is|theres|its|it is) (just|only) … $
  means: except …
  only_with: [object_remove]
  needs: [person]
- says: ; (keep|leave) … only, ; (keep|leave|leaving|keeping) (only|just) … $
  means: ' except …'
  only_with: [object_remove]
  needs: [person]
- says: >-
    ^ (photoshop|photo shop|shop|edit) the … (from|out of) (this|my|the) [<occasion>] [photo|picture|image|pic] $,
    (photoshop|photo shop|edit|take|get) the … out [of the photo|of the picture|of the image|of this] $
  means: remove the …
  needs: [person]
- {says: "cut out …", means: remove …, needs: [person, located], never: [transparent]}
- says: >-
    ^ [theres|there is] (too much|a lot of|lots of|some|a bit of|a|an) [bad|harsh|strong] (glare|flare|lens flare|
    reflection) (on|in|from|off) … $
  means: remove the glare on …
- says: ^ (theres|there is|there are) [a|an|some|a few] [little|small|tiny] (sensor|dust) (spot|speck|mark) […] $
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
- {says: "(theres|there is) dust (all over|on|in|across) […] $", means: remove the dust, any_topic: true}
- {says: "take the (color cast|cast|tint) (out|off|away)", means: fix the color cast}
- says: >-
    (strip|remove|drop|clear|delete) [all] [the] (exif|metadata) [data] (but|and|;) (keep|preserve|leave|retain) [the|
    my|our] (copyright|author|credit) [info|notice|field]
  means: strip exif except copyright
- {says: "^ take the … off $", means: remove the …, needs: [thing|part|column]}
- {says: "(photoshop|edit|take) out … $", means: remove …, needs: [thing], never: [region]}

# Cutting out.
- says: >-
    (delete|remove|erase|get rid of) everything in the (background|back),
    (remove|delete|erase) (all|everything|anything) (in|from) the background $
  means: remove the background
- says: >-
    (cut|crop) the (man|woman|person|girl|boy|guy|lady|subject|model|couple|baby|child) [in this photo|in the photo|in
    this picture] (out|from the image|from the photo|from the picture|from the background), cut (him|her|me|us) out
  means: cut out the subject
  never: [place]
- says: background (behind|around|of) [the] (man|woman|person|girl|boy|guy|lady|couple|him|her|them|me|us|it|<goods>)
  means: background
- {says: "(black out|blackout) the background", means: make the background black}
- {says: "(white out|whiteout|blow out|bleach) the (background|backdrop|bg)", means: make the background white}
- says: >-
    (shot|taken) (on|against) [a] <color> (seamless|sweep|backdrop), (show|place|put) <thing> on [a] <color> background
  means: on a <color> background
- {says: "(put|place) (his|her|their|the|its) image (on|onto)", means: put it on}
- says: >-
    (put|place|set|stage|show) (it|them|the <goods>|my <goods>|the product|the products) (on|in|onto|against) (a|an) …
    $
  means: change the background to a …
  needs: [thing|unknown]
  never: [cannot, person, quote, ratio, width_height]
- says: (png|pngs) to (drop|put|paste|place|use|layer) … $
  means: png
- {says: "(give|get|send) me (pngs|png files)", means: save as png}
- {says: "(give|get|send) me (jpgs|jpegs|jpg files)", means: save as jpg}
- {says: "background (behind|around) the [<adjective>] <thing>", means: background, never: [remove]}
- says: (blank|plain|clean|solid color|solid colored) (background|backdrop) $
  means: white background
  never: [color, remove]
- says: (try|use|go with|how about|maybe) [a] <color> [one] instead
  means: <color> background instead
  only_with: [replace_background, remove_background]
- says: ; [and] (fill|filled|fill it) with <color> $
  means: ', flatten onto <color>'
  only_with: [output format=jpeg]
- {says: "(pop|stand out|separate) (from|against) the background", means: stand out}
- says: (clean|tidy) [up] the (background|backdrop) [up] $
  means: make the background white
  never: [located, person]
- says: (a|the) studio look
  means: on a white background with a soft shadow
- says: (id like|i want|put|add|use) (a|an) … behind (the|my) <goods> $
  means: change the background to a …
  despite: [goods]
- {says: "[and] leave it (blank|empty|clear)", means: please, only_with: [remove_background]}
- {says: "(edit|take|photoshop) out [the] … background", means: remove the background, despite: [thing]}
- {says: "blur everything (behind|around) … $", means: blur the background, despite: [subset, thing, goods]}
- {says: "(keep|preserve|leave) the transparent background", means: keep the transparency}
- {says: "the (item|product|subject) itself", means: the product}
- says: blur (whatever is|whatevers|anything|what is|whats) behind … $
  means: blur the background
  despite: [thing, goods]
- {says: "(background|backdrop) soft $, [the] background softer $", means: blur the background}
- says: (dont|do not) (remove|cut out|replace|delete) it $
  means: don't remove the background
  only_with: [blur region=background, brightness_contrast region=background]
- {says: "(with|and) no background", means: ", remove the background"}
- {says: "<color> (ground|surround|field)", means: <color> background}
- says: '[;] (keeping|leaving) [just|only] the (person|subject|man|woman|people|product) $'
  means: please
  only_with: [replace_background, remove_background]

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
    crop the <thing> $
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
    without (chopping|cutting|cropping|losing|clipping) (the|any|its|their) <part> [off],
    (dont|do not) (chop|cut|crop|lose|clip) [off] (the|any|its|their) <part> [off], nothing (cut|chopped|cropped) off,
    (keep|with) (all of|the whole of) (it|them|the product) (in|showing|visible),
    (dont|do not) (cut|crop|chop|clip|lose) [off] the (ends|edges|top|bottom|sides|corners|tips) [off]
  means: without cutting off the product
- says: '[; dont crop anything] [;] [just] pad [them|it|the rest] [out] with <color> $'
  means: ' padded with <color>'
  needs: [ratio|width_height]
- {says: "@ 2 x [version|copy|asset|image], retina (version|copy|size)", means: upscale 2x}
- says: >-
    (bump|increase|raise|up|boost|improve) [up] the (resolution|res),
    (sharpen|enhance|clear up|fix) the (resolution|res)
  means: upscale
- {says: "(minimize|minimise) [the] (image|photo|picture)", means: shrink the photo}
- says: (mobile|desktop|tablet|phone|print|web) (version|copy|one)
  means: one version
  needs: [ratio|pixels|width_height]
- says: "[tiny|small|little] (blurred|blurry) (placeholder|preview|lqip)"
  means: blur
  only_with: [crop_resize]
- {says: "[tiny|small|little] (blurred|blurry) (placeholder|preview|lqip)", means: blur, needs: [pixels]}
- says: >-
    (horizons|horizon is|horizon|the horizons) (off|out|not straight|dropping|falling) [by …] $,
    (horizons|horizon is) [a bit|slightly|a little] (wonky|crooked|tilted|off)
  means: horizon is crooked
  despite: [degrees]
- says: >-
    (crop|cut|trim|remove) [out|off|away] [the] (black|white|blank|empty) (parts|bits|lines|line|bars|strips|areas|
    edges|borders) [on the sides|at the sides|on the edges|around it] $,
    (remove|eliminate|crop|trim|cut|get rid of) [out|off] the (black|white|dark|weird) (bars|line|lines|corners|border|
    frame|edge|space) [above and below|around|on|at] [the photo|the image|the picture],
    crop (out|off) [the] [<adjective>] (frame|border), crop off <unknown> border,
    (trim|crop|cut) [off|away] the (excess|extra|rest|surplus|leftover space)
  means: trim the empty margins
- says: zoom (towards|toward|in towards) …
  means: zoom in on …
- {says: "(this|these|my) (wallpaper|poster|polaroid|postcard|album cover|artwork)", means: this photo}
- {says: "crop [in] (tighter|closer|tight|close) (on|to|around) the …", means: zoom in on the …}
- says: ^ pad (dont|not) crop
  means: ', don''t crop'
- says: >-
    (add|leave|put|give them|give it) [a|some] [small|little] [white] (margin|padding|space) [around them|around it|all
    round|all around]
  means: leave some margin
  never: [pixels, percent, number]
- {says: "(cover|fill) crop, crop to cover", means: square crop, never: [width_height, ratio]}
- {says: "(create|make|generate|need|export) og : image [versions]", means: og image size}
- says: (crop|cut|trim) [off] the (border|frame) [off] $
  means: ", trim the empty margins"
- {says: "focus (on|around) the (subject|product|item)", means: center the subject}
- {says: "(same|identical|matching|consistent) crop", means: same framing}
- says: >-
    (get rid of|remove|trim|crop|lose|cut) [off|out|away] [all] [the] (whitespace|white space|empty space|blank space|
    margins|padding) (around|from|on) … $
  means: trim the empty margins
  despite: [thing, goods, caption, subset]
- says: >-
    <pixels> (is|would be|will be|should be) (plenty|enough|fine|ok|sufficient|more than enough|good),
    (make|resize) (them|it|these) <pixels>
  means: resize to <pixels>
- says: <bytes> (is|would be|will be|should be) (plenty|enough|fine|ok|the limit|the max|ideal)
  means: under <bytes>
- says: >-
    [the] (horizon|horizons|photo|picture|it) (tilts|leans|slants|dips|falls|slopes) [down|off|away] [to the left|to
    the right|to one side]
  means: it is crooked
- {says: "(bring|take|knock|drop) (them|it|these) down to", means: resize to}
- {says: "zoom out [<degree>]", means: add 10% padding}
- {says: "^ (take|remove) <percent> (off|from) …", means: crop <percent> off …}
- says: >-
    [vertical|portrait] [crop] for (instagram|insta|ig|facebook) (stories|story|reels|reel),
    for (stories|reels|tiktok|shorts)
  means: crop to 9:16
  never: [ratio, width_height]
- says: (lower|reduce|drop) the (resolution|res)
  means: resize to 1000 px
- says: (mobile|desktop|tablet|phones) (needs|gets|wants|at|is) …, (mobile|desktop|tablet) <pixels>
  means: one version …<pixels>
- {says: "zoom in on (her|him|me|us)", means: zoom in on the subject}
- {says: "(flip|turn) [the] (image|photo|picture|it) 180 [degrees]", means: rotate 180 degrees}
- says: (everything|all) (but|except|except for|other than|apart from|around) the (product|subject|item)
  means: the background
  needs: [color|transparent]
# "Everything but the bag navy" may dye the rest of an outfit.
- says: everything (but|except|except for|other than|apart from|around) the <goods> [should be|to be|to] [pure] white $
  means: the background white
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
- says: (remove|trim|crop) [off] the (transparent|empty|blank|white) (border|edge|frame|area) [around …] $
  means: trim the empty margins
  any_topic: true
  despite: [cannot]
- says: (get|make|resize) (them|it|these) [to] the (right|correct|proper|recommended|required) (size|dimensions|format)
  means: resize them to fit
- says: '[use|with] <color> (bars|padding|borders|fill) $'
  means: padded with <color>
  needs: [color]
  only_with: [crop_resize, smart_crop]
- {says: "^ (them|they|it) (is|are) <width_height> $", means: resize to <width_height>}
- {says: "rounded <pixels> corners", means: <pixels> rounded corners}
- {says: "(after|when|while) (downscaling|resizing|shrinking|scaling) [them|it] to", means: ", resize to"}
- says: (breathing room|space|margin|padding|room) (around|round) … ; [about|around|roughly|say] <percent> $
  means: <percent> margin around …
- {says: "(our|the|my) … (is|are) <ratio> ; crop $", means: crop to <ratio>, despite: [thing]}
- {says: "(take|bring|pull|turn) the … right down", means: greatly reduce the …}
- {says: "[take|bring|pull|turn] the … right up", means: greatly raise the …}
- says: (add|put|leave) <pixels> (on|to|at) (every|each|all|all four) side in <color>
  means: add a <pixels> <color> border
- {says: "; <color> fill $", means: ", padded with <color>"}
- says: (put|add|draw) a [thin|fine] <color> (line|edge) [round|around] [them|it] $, ^ (thin|fine) <color> (edge|line) $
  means: add a thin <color> border

# Light and colour.
- {says: "(sharpen|deepen|heighten|enrich) the contrast", means: increase the contrast}
- says: ^ contrast [the] (image|photo|picture|it), (reduce|remove|fix|decrease) [the] (fade|fadedness)
  means: add contrast
- {says: "sharpen and contrast", means: sharpen and add contrast}
- says: >-
    (sharpen|brighten up|liven up|bring up) [the] colors, (bring|pull|draw) the colors out,
    (color|colors) (enhancement|boost|improvement),
    (enhance|improve|increase|boost) [the] color (quality|tone|tones|vibrance)
  means: enhance the colors
- says: (add|give|put) [a|some|more] (color|colors) (to|on|in|into)
  means: increase the color of
  never: [cannot, two_colors]
- {says: "darken [the] color (intensity|saturation)", means: increase the saturation}
- says: (adjust|tweak|work on|help with|help me with|sort) [the] (color|colors|coloring) $, change [the] colors $
  means: fix the colors
  never: [goods, thing]
- says: (adjust|work on|help with|help me with|change) the lighting $, (lighting|light|exposure) correction
  means: fix the lighting
- {says: "(enhance|improve|increase|add|more) [the] focus", means: sharpen}
- says: >-
    [more of] the (detail|details) (stand out|pop|show),
    [the] [fabric|wood|surface] (texture|grain|weave|detail|details) (stand out|pop|show|show up) [more]
  means: it sharper
- {says: "(pull|drop|knock|dip) the (highlights|whites)", means: lower the highlights}
- {says: "(push|open) the (shadows|blacks)", means: lift the shadows}
- {says: "[about|around|roughly] <stops> (under|too dark|dark|underexposed)", means: "too dark, brighten by <stops>"}
- says: '[about|around|roughly] <stops> (over|too bright|bright|hot|overexposed)'
  means: too bright, darken by <stops>
- {says: "flatten (it|them|these) out", means: flatten them}
- says: (make|get) (it|them|this|these) [look] cleaner, smooth [out] the (image|photo|picture|texture)
  means: denoise
- says: >-
    (decrease|reduce|remove|decreasing|reducing|less|tone down) [the] (skin|face|forehead) (gloss|shine|oiliness|
    shininess), (skin|face|forehead) (is|looks) [too|a bit] (shiny|oily|greasy),
    (even out|balance out|even up) the (skin|skin tone|complexion)
  means: smooth the skin
- says: >-
    (remove|get rid of|lose) [the] sepia [tone|tint|color|effect|filter],
    (neutralize|kill|remove|fix|correct|lose) the (sodium|tungsten|fluorescent|led|street light|streetlight|stage light)
    (cast|glow|tint|color), (go|make it|make them) [more] neutral, (snow|whites|paper) should (be|look) white
  means: fix the white balance
- says: >-
    (remove|get rid of|lose) [the] (white|gray|milky) (tint|film|cast|haze|overlay|wash),
    take the (haze|fog|mist) (out|off|away)
  means: remove the haze
- says: (recolor|color) (it|this|the image|image|the photo) (to make it look|into a|into|to)
  means: make it
  needs: [two_colors|tone]
- {says: "(make|turn) [the] (photo|image|picture) [look] gray, [a] (gray|grey) filter", means: black and white}
- {says: "(make|get) the (silver|gold|white|whites|metal|product|<goods>) [look] less <hue>", means: less <hue>}
- says: >-
    (came out|come out|turned out|look|looks|are|is|went|gone) [<degree>] [too] <hue> (under|in|because of|from|with|
    due to) … $
  means: look too <hue>
  never: [make, wish, change, region]
  despite: [thing, goods]
- says: >-
    colors (are|look) [way|a bit|a little] too (neon|loud|hot|strong|electric|intense)
  means: too saturated
  only_with: [saturation]
- says: '[i] (overdid|overcooked|went overboard on|went too far with) the (sharpening|sharpness)'
  means: it is too sharp
- {says: "[i] (overdid|overcooked|went overboard on|went too far with) the …", means: too much …}
- {says: "look [more] (real|realistic|lifelike), more (real|realistic|lifelike), and real $", means: look more natural}
- says: make it night
  means: much darker and cooler
- says: (match|grade) (everything|them|these|all|the rest|them all) (to|with|against)
  means: match the colors to
  needs: [image_file]
- {says: "(shine|put|direct) a light [directed] (at|on)", means: brighten}
- says: (nothing|not) (plasticky|plastic looking|waxy|airbrushed|overdone|too obvious|too strong|extreme|dramatic|major)
  means: keep it natural
- says: >-
    (make|and make) (it|this|them) [look] pretty, [slight|little|small|minor] cosmetic (boost|touch up|fix),
    ^ (adjust|edit|work on) (this|the|my) (picture|photo|image) $
  means: enhance
- says: (touch up|clean up|fix up) (this|my|the) old (photo|picture|photograph)
  means: restore this old photo
  needs: [adjective]
- {says: "(add|apply|use) a filter (to|so|that will|that), ^ filter (to|so)", means: please}
- says: (brighten|lighten|brighter) [up] [the] [color|colors|image|photo|picture|it] and contrast
  means: brighten and add contrast
- {says: "(shadow|shadows) (level|levels), (shadowy|shaded|darker|darkest) (part|parts|bits|side|half)", means: shadows}
- {says: "(adjust|edit|tweak|change) and (raise|increase|boost)", means: raise}
- {says: "(adjust|edit|tweak|change) and (lower|decrease|reduce)", means: lower}
- {says: "(make|give) (her|his|the|my) (face|skin) [a] glow", means: enhance the face}
- {says: "(look|looks) like (the sun is setting|sunset|a sunset|dusk)", means: golden hour}
- {says: "(unblur|deblur) (my|our|the) (family|kids|friends|parents)", means: unblur}
- {says: "(make|turn) the <hue> sky <color>", means: make the sky more <color>}
- {says: "contrast between the … and …", means: contrast, despite: [region, thing]}
- says: >-
    ^ … (makes|make|turns|turn|made|turned) (everything|them|it|things|the photos|the whites|the product) [look|go]
    [<degree>] [too] <hue> $,
    [the] (blues|reds|greens|whites|blacks|grays|colors|snow) (come out|came out|comes out|look|looks|are|is|go|went)
    [<degree>] [too] [gray and] <hue> [on my camera|on my phone|in the photos|on screen] $
  means: it looks too <hue>
  despite: [color, unknown]
  never: [change, to]
- {says: "(airier|airy|more airy)", means: brighter}
- {says: "(pull|bring|knock|take) down the sky, (pull|bring|knock|take) the sky down", means: darken the sky}
- says: (bring|get|put) the (color|colors) back, (bring|get) back the (color|colors)
  means: restore the colors
  never: [cannot, two_colors]
- says: (focus|autofocus|af) (missed|was off|is off|is soft|slipped|didnt lock), missed [the] focus
  means: it is out of focus
- says: like (it was|they were|its) (taken|shot) on film, (shot on|analog|analogue) film (look|feel)
  means: film look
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
- {says: "(ease|back) off [on] the, lay off the", means: reduce the}
- {says: "(high key|high keyed)", means: much brighter}
- {says: "(low key|low keyed)", means: much darker}
- {says: "(s curve|gentle s curve|tone curve)", means: more contrast, never: [down]}
- {says: "without making (it|them) [too] <hue> $", means: "but don't make it <hue>"}
- says: without (washing out|losing|dulling|fading|changing|affecting|shifting) the (colors|color)
  means: ", keep the colors"
- {says: "(autumn|fall|spring|summer|sunset|sunrise|foliage|natural) colors", means: colors}
- {says: "(noise|grain) in the (shadows|blacks|dark areas|darks|sky|background)", means: noise}
- says: >-
    [make] (the gold|the silver|the metal|it|them|the <goods>) (shinier|sparkle|sparkle more|shine|shine more|gleam|
    glossier), (the <goods>|the diamonds|the stones) (sparkle|shine|gleam|glitter)
  means: more contrast and sharpen
  despite: [goods]
- says: shadows (under|beneath|below|on|across|around) (his|her|their|the) (hat|cap|brim|eyes|chin|face|hood)
  means: shadows on the face
- says: (torn|faded|creased|scratched|cracked|damaged) and (stained|spotted|marked|yellow|dirty|blotchy|discolored)
  means: damaged
- {says: "(cold|cool|blue) and (clinical|sterile|uninviting|lifeless|harsh|icy)", means: cold}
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
- {says: "(these|the|my) raw (conversions|exports|files)", means: they, needs: [state]}
- says: (warm|raise|increase|bump) [up] the (white balance|wb|temperature|temp) by [about|around] <unknown> $
  means: a bit warmer
- says: ^ add [some|more] color [to the image|to the photo|to the picture|to it] $
  means: more vivid
  never: [two_colors]
- {says: "(improve|fix|better) [the] (colorization|coloration|coloring)", means: fix the colors}
- {says: "make the (water|sea|ocean|lake) [color] blue [and not green]", means: make the water bluer}
- {says: "(white|whites) (is|are) too bright", means: highlights are too bright}
- {says: "(skin|skin tone|skin tones) [look] [more] (natural|normal|flesh colored|realistic)", means: colors natural}
- says: blur around (her|him|the face|her face|his face|the subject)
  means: blur the background
- says: (soft|gentle|low key|mild|softer) contrast, flatten the (image|photo|picture) (tone|tones)
  means: less contrast
- {says: "(skin|face|faces) [to] look (smoother|softer|clearer)", means: skin smoothed}
- says: (colors|color) [to] match (the real thing|the actual product|reality|the product)
  means: colors true to life
- says: '[the] white <goods> (looks|look|is|came out|comes out) [<degree>] (gray|dingy|dirty|dull|muddy)'
  means: it is too dark
  despite: [goods]
- {says: "(bring|get|put) back (some|the|a bit of) blue [in the sky|to the sky|to it]", means: make the sky bluer}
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
- says: >-
    (too much|a lot of|lots of|loads of) (space|room|empty space|headroom) (above|below|beside|under|over|around) … $
  means: too much empty space
  any_topic: true
- {says: "(make|get) the whites (whiter|cleaner|brighter)", means: brighten the highlights}
- says: (turn|rotate|stand|make) (the <goods>|it|them) [so (its|it is|theyre|they are)] (upright|straight|vertical)
  means: straighten
  despite: [goods]
- {says: "thumbnails (that|which) are <pixels>", means: "thumbnails, <pixels>"}
- {says: "(cropped|framed) (the same|alike|identically|consistently) [way]", means: same framing}
- {says: "^ the <hue> is too (saturated|vivid|strong|intense)", means: the colors are too saturated, despite: [color]}
- {says: "<width_height> with <color> (padding|bars|fill)", means: <width_height> padded with <color>}
- {says: "(dont|do not) (cut|crop|clip|chop) the (product|item|subject) $", means: without cutting off the product}
- {says: "(take|get) the … out of the (corner|way|shot|frame)", means: remove the …, needs: [thing]}
- {says: "[<degree>] (rotated|turned|twisted) ; (fix|correct|sort) (that|it|them|this)", means: crooked}
- {says: "clean ; bright", means: clean and bright}
- says: (growing|sticking|coming|poking) out of (his|her|their|my|the) (head|shoulder|heads)
  means: behind the head
  needs: [remove]
- {says: "crop (the <photo>|them|these|it) to (remove|get rid of|lose)", means: crop out}
- {says: "(remove|fix|reduce|get rid of) the pixelation", means: upscale}
- says: (tone|take|turn|ease|calm|rein|knock|wind|dial|bring) (the|their|its) … (down|back|off)
  means: reduce the …
  never: [thing, goods]
- {says: "halve the …", means: reduce the … by half}
- {says: "(bring|lift|pull) up the face", means: brighten the face}
- {says: "^ (look|looks) soft $", means: they are too soft}
- {says: "(not|and not|but not) the (background|backdrop) $", means: ", leave the background alone", needs: [only]}
- {says: "(tilt|turn|set|put) (it|them) straight", means: straighten}
- {says: "(a lot of|lots of|loads of) (noise|grain) $", means: too much noise, never: [add, make, wish]}
- {says: "(higher|better|good|high) quality", means: look better, needs: [make], never: [format]}
- {says: "(instead of|rather than|not) [in] color $", means: please, only_with: [filter_apply]}
- {says: "^ <hue> the (photo|image|picture)", means: add a <hue> tint}
- {says: "and not (grainy|noisy) [looking] $", means: and less grainy}
- {says: "and not (blurry|fuzzy) [looking] $", means: and less blurry}
- {says: "[an] (awesome|awsome|amazing|great|better|nicer|professional) look", means: look better, needs: [giving]}
- says: (decrease|reduce|lessen) the (reflectiveness|reflection|reflections) (in|on|of) …
  means: remove the glare on …
- {says: "^ softer $", means: less contrast, only_with: [color_temperature, brightness_contrast]}
- says: '[the] flash (was|is) too (strong|harsh|bright|much) [on the faces|on their faces]'
  means: the highlights are too bright
- {says: "[the] shadows are (muddy|milky|weak|gray) ; (deepen|darken) them", means: deepen the shadows}

# Text and files.
- {says: "(tile|repeat|plaster|splash) <unknown> (over|across|all over)", means: tile the text "<unknown>" over}
- says: with <unknown> in (the|their|its) (name|file name|filename)
  means: named "<unknown>"
- {says: "with <occasion> in (the|their|its) (name|file name|filename)", means: named "<occasion>"}
- {says: "(need|needs|have|has|got) to be (under|below|less than|smaller than) <bytes>", means: ": compress to <bytes>"}
- {says: "(hero|main|primary) (images|photos|shots)", means: images}
- {says: "get … (under|below|down to|to under) <bytes>", means: "compress … to <bytes>"}
- {says: "something (sane|sensible|reasonable|smaller|usable|lighter) for", means: them ready for}
- says: >-
    (is|are) (required|needed|wanted|desired) $, (how|hiw) (do i|can i|to|would i),
    (anyone|anybody|someone) (able|willing) to
  means: please
- {says: "(help|help me) fix", means: fix}
- says: (dont|do not) (rename|change the names|change the filenames) [them|anything]
  means: keep the file names
- {says: "(squash|crush|squish|slim|shrink|crunch) (them|these|those|it) [down] $", means: compress them}
- says: >-
    without [it|them] (looking|getting|going) (bad|awful|terrible|blurry|ugly|blocky|crap|worse),
    without (changing|affecting|altering) (how they look|the look|their appearance|the appearance|how it looks)
  means: without losing quality
- says: >-
    <format> ; [with] [a] (fallback|falling back) [to] <format>, <format> ; [with] [a] <format> [as] [a|the] fallback,
    <format> (plus|with|alongside) [a] <format> (copy|version|backup)
  means: <format> and <format>
- {says: "proof (watermark|stamp)", means: watermark "PROOF", never: [quote]}
- {says: "(only|just) (touch|process|do|handle) the <format>", means: only the <format>}
- says: >-
    <format> (not|instead of|rather than) <format>, (8|eight) bit <format>, baseline <format>,
    <format> is (ok|okay|fine)
  means: <format>
- {says: "with (my|our|the) <image_file>", means: ", add <image_file>"}
- says: (svg|svgs|pdf|pdfs|video|videos) and <format>, <format> and (svg|svgs|pdf|pdfs|video|videos)
  means: <format>
  needs: [keep|skip]
- says: >-
    halve the file size, (get|bring|cut|keep) the [total|overall] (size|weight) down,
    (cut|bring|get|knock|keep) the file sizes (down|low|small)
  means: compress
- says: (across|on|over|to) (each|every|all the|the) (mockup|mock up|design|proof|draft|page|slide|diagram|screen)
  means: across each photo
  needs: [quote]
- {says: "(product|item|stock|part) (codes|numbers|ids)", means: sku, needs: [sheet_file]}
- {says: "saying <unknown> (&|and) <unknown> $", means: 'saying "<unknown> & <unknown>"'}
- says: >-
    (target|aim for|aiming for|shoot for) [about|around|roughly] <bytes>,
    (max|maximum|limit|cap|the max|the maximum|the cap) is <bytes>
  means: under <bytes>
- {says: "(remove|strip|drop) the (color|icc) profile", means: convert to srgb}
- says: (prep|prepare|optimize|ready|resize) (these|them|it) for (my|our|the) … (website|site|blog)
  means: optimize them for the web
- says: (be|to|as|in) <format> (not|instead of|rather than) (heic|heif|webp|png|jpg|jpeg|tiff|gif|avif)
  means: to <format>
- {says: "<ratio> s", means: <ratio>}
- {says: "(with|and) transparent (edges|sides|borders|bars)", means: please, needs: [ratio|width_height]}
- says: convert (anything|everything|all|those|the ones) (that|which) (isnt|arent|is not|are not) [already] <format> $
  means: convert to <format>
- says: (my|our|the) (instagram|insta|ig|tiktok|twitter|etsy|social) (handle|name|username|tag) <quote>
  means: the text <quote>
- {says: "(lighter|smaller|lower) in (file size|weight|bytes|kb)", means: smaller file size}
- says: without (changing|touching|reducing|altering) [the] (dimensions|size|resolution|pixel size)
  means: ', keep the dimensions'
- {says: "(add|append) … to the (name|names) $", means: add the suffix …}
- {says: "(at|in) (two|three|four|2|3|4|5) widths :", means: ", widths"}
- {says: "<width_height> with <color> padding", means: ", pad to <width_height> with <color>"}
- {says: "(add|append|tack on|tag on|stick) … $", means: add the suffix …, needs: [file_name]}
- {says: "<format> of the (raws|raw files)", means: raws to <format>}
- {says: "(drop|bring|take) [them|it] [down] to <pixels>", means: resize to <pixels>}
- {says: "q = <number>", means: quality <number>}
- {says: "w = <pixels>", means: <pixels> wide}
- {says: "(with|and) [a] <pixels> <color> (edge|edges|rim)", means: ", add a <pixels> <color> border"}

# A value first, and what to do with it after a pause.
- {says: "^ … (is|are) <ratio> ; (crop|resize) [them|it] [accordingly] $", means: crop to <ratio>, any_topic: true}
- {says: "; (hex|hex code|color code) … $", means: " #…", only_with: [replace_background]}
- {says: "^ ( c ) …, ^ copyright …", means: "add © …"}
- {says: "(tack|add|append|stick) … (onto|on to|to) (each|every|the) (file name|filename)", means: add the suffix …}

# Sizes and formats.
- {says: "^ (reduce|shrink|scale) [them|it] to <percent>", means: resize to <percent>}
- {says: "(2 x|twice as|two times) (smaller|small)", means: half the size}
- {says: "; (convert|export|change|save) [them|it|these|accordingly] $", means: ", please", only_with: [output format]}
- {says: "(when|as|while) you (convert|export|save|resize|compress)", means: ", convert"}
- {says: "(<format>|<format> files) down to <format>", means: <format> to <format>}
- {says: "(can|should|could) go <ratio>", means: should be <ratio>}
- says: '[i] (dont|do not) want (the product|the item|anything|them|it) (cropped|cut off|cut|chopped)'
  means: don't crop
  despite: [goods]
- {says: "(visually|looking|but looking) (the same|identical|unchanged)", means: without losing quality}
- {says: "(keep|leave) (my|our) [own|real|existing] background, (keep|leave) the (real|actual|existing) background", means: keep the background}
- {says: "(skip|ignore|leave) (anything|everything) else", means: leave the rest alone}
- {says: "^ rest", means: the rest}
- {says: "(go|goes) on <color>", means: on a <color> background}
- {says: "^ mark … as <quote>", means: add <quote> to …}
- {says: "<format> with [an] (alpha|alpha channel|transparency) $", means: <format>, only_with: [remove_background]}
- {says: "(drop|pop|stick) (these|them|it|those) (onto|on)", means: put them on}
- {says: "(for|on) the (rest|others) $", means: please, only_with: [color_grading reference]}
- {says: "(landscape|horizontal) frames", means: landscape ones}
- {says: "(portrait|vertical) frames", means: portrait ones}
- says: ; (that one|that|those|they|it) (is|are|s) (fine|ok|okay|good) [as is|already] $
  means: ', please'
  needs: [keep]
- {says: "(out of|from) the (landscape|scenery|view|scene)", means: out of the photo, needs: [thing]}

# Removing, and what is to stay.
- {says: "^ (crop|cut) out [the] <thing> wearing", means: remove the <thing> wearing}
- {says: "^ (crop|cut) out [the] <thing> holding", means: remove the <thing> holding}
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
- {says: "(sharpen|enhance / sharpen|brighten up|liven up) the colors (on|in|of) (this|the|my) [old] (photo|picture|image)", means: enhance the colors}
- {says: "<tone> / (background|overlay|filter)", means: <tone>}
- {says: "^ (recolor|color|edit|change) (it|this|the photo|the image) to make it [look]", means: make it}

# Light and colour.
- {says: "(lift|raise|bring up) [only|just] the (subject|product|face|faces)", means: brighten the subject, never: [private]}
- {says: "(lift|open up|brighten) the dark (corners|bits|patches)", means: lift the shadows}
- {says: "(vs|versus|compared to|compared with|next to) [the] (real thing|real life|reality|actual product|original)", means: please}
- {says: "^ … (made|makes|turned|turns) (everyone|everybody|us|the faces|the skin) [look|go] <hue> $", means: it looks too <hue>, any_topic: true}
- {says: "^ [the] same <goods> (but|only|just) [in] <color> $", means: make the <goods> <color>}
- {says: "(is|are) in (shadow|shade|the shade) [under …|from …]", means: is too dark, despite: [thing, goods]}
- {says: "(same|matching) (brightness|exposure|color|tone) and (tone|color|brightness|exposure|white balance)", means: same colors}
- {says: "(needs|need) (hiding|covering|blurring|redacting)", means: should be hidden}
- {says: "(cut|crop) (the|these|my) (people|staff|team|models) out", means: cut out the people, never: [place, located]}

# The photos, by what they show or where they go. These count only if the clause then asks for something.
- says: (the|my|our|these|this|each|every) (product|item|<goods>) [itself]
  means: it
  loose: true
  # A product that is "20% smaller" is so within its photo.
  never: [only, except, remove, keep, not, add, change, color, percent]
  despite: [goods]
- says: (the|my|our|these|this) (hero|banner|header|cover|thumbnail|avatar|slide|mockup|raw conversions)
  means: it
  loose: true
  never: [only, except, remove, keep, not]

# Words that tie a value to the clause before.
- {says: "; [about|around|roughly] <percent> [on] (each|every|all) side $", means: ", <percent> margin", only_with: [smart_crop]}
- {says: "<color> with <color> (writing|lettering|text|letters)", means: <color> badge with <color> text, only_with: [text_add background]}
- {says: "[theres|there is] [a bit of|part of] … ; [can you|could you|please] (get rid|lose it|take it out) $", means: remove …}
- {says: "web (optimize|optimise) (these|them|it)", means: optimize them for the web}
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
- says: ; [about|around|roughly] <percent> of the (height|width|frame|picture) $
  means: ", the product fills <percent>"
  only_with: [smart_crop]

# Other words for plain wishes.
- {says: "lift the (foreground|subject)", means: brighten the subject}

# Openings and endings that ask for nothing.
- says: >-
    ^ (quick|easy|simple|small|tiny) (one|job|ask|favor|question) [for you], (i was|im) after, all (i|we) (need|want) is
  means: please

# Amounts and directions.
- says: a (peg|click|tick|gnats whisker|wee tad|teeny tad|little nudge) [or two]
  means: a bit
  needs: [up|down|more|less]
- {says: "(juice|goose|hike|ratchet|amp|wind|ease|inch|edge|creep|tick|nudge) up", means: increase}
- says: (ratchet|throttle|pare|peel|walk|reel|wind|inch|edge|tick|nudge|ramp|slash|chop) (back|down)
  means: decrease
  never: [place, pixels, bytes]
- {says: "give (it|them) [some|more|a bit more|a bit of] (body|life|zest|juice|richness)", means: more vivid}
- {says: "(sickly|ghastly|seasick|queasy|swampy|murky) <hue>", means: too <hue>, needs: [state]}

# Backgrounds and cut-outs.
- says: (blow|bleach|burn|wash|push|take|knock|clip) the (background|backdrop|bg) [out] to [pure] white
  means: white background
- says: (melt|smooth|fuzz|soften|throw|dissolve|blend) the (background|backdrop) (away|out|into mush|into bokeh)
  means: blur the background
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

# Sizes and files.
- {says: "[the] golden (ratio|rectangle)", means: "1.618:1"}
- {says: "(sanitize|clean|scrub) the files", means: strip the metadata, only_with: [output metadata]}
- {says: "(a little|a bit|is|are|looks|look|gone|slightly) (mushy|woolly)", means: is too soft}

# A fault with its cause, or held against the real thing.
- says: >-
    (from|because of|due to|thanks to|caused by) [a|the|my] (slow shutter|slow shutter speed|shaky hand|shaky hands|
    long exposure|cheap lens|kit lens|digital zoom|high iso|low light)
  means: please
  needs: [degree|state|too]

# What must not happen.
- says: >-
    (keep|keeping|leave) the colors (accurate|true|faithful|honest|realistic|right|true to life),
    without (shifting|skewing|changing) the colors
  means: keep the colors
  only_with: [brightness_contrast, sharpen, denoise, replace_background]

# One edit, said with its aim.
- says: >-
    (take|get|edit|clone|paint) … out of the (sky|water|sea|field|grass|valley|street|road|lawn|sand|foreground|
    distance|corner) $
  means: remove …
  needs: [thing]

# Frames around a wish.
- says: >-
    ^ (what|all) (im|i am|were|we are) (after|looking for|hoping for|going for|asking for|asking) is,
    ^ (the|my|our) (goal|aim|idea|plan|target|brief|ask|requirement|request|spec) (is|was) [to have|to get|for],
    ^ (how|what) about [trying|adding|using|making it|making them], ^ (why not|what if (we|you)) [try|do|use],
    ^ (im|i am|i was|ive been|we were|weve been) told [that],
    ^ (i|we) (gather|hear|heard|read|understand|believe) [that], ^ (lets|i think ill|ill|well) go (with|for),
    ^ any chance of
  means: i want
- says: >-
    ^ [the|my|our] [<occasion>] (<occasion>|<reason>|template|theme|form|portal|printer|lab|client) [only] (supports|
    accepts|takes|allows|expects|requires|wants|needs|uses|insists on|asked for|calls for)
  means: use
  needs: [format|ratio|width_height|pixels|dpi|color]
  never: [not, isnt, scene]
  despite: [occasion, reason, cannot]
- {says: "<ratio> (images|photos|pictures|pics|shots) $", means: <ratio>, never: [determiner, except]}
- says: ^ <color> (background|backdrop) (looks|would look|would be|is|seems|feels) (more …|better|nicer|best|classier|cleaner) $
  means: <color> background
  any_topic: true
- says: >-
    [make sure] (none of (them|these)|nothing|no (file|image|photo|picture)) (is|are|should be|can be|must be|ends up|
    goes) (bigger than|larger than|more than|heavier than|over|above|exceeding)
  means: at most
  needs: [bytes|pixels]
- {says: "<pixels> on (either|any) side $", means: <pixels>, needs: [comparison|sizing]}
- says: ^ [i] (love|like) the (color|light|lighting|composition|mood|pose|shot|photo|picture) $
  only_with: [rotate_flip, crop_resize, output]
  any_topic: true
  despite: [keep, except, liking]
- {says: "(pull|take|knock|dial) the (magenta|purple|pink) out", means: less magenta}
- {says: "(lighten|brighten|open) up the blacks", means: lift the shadows}
- {says: "[a] <color> frame", means: <color> border, never: [remove, goods]}
- {says: "(whiten|bleach) (it|them|the <photo>) $", means: brighten}
- {says: "(add|put) more shadows [to|in|on] [it|them|the <photo>] $", means: deepen the shadows}

# Small talk before, inside and after an order.
- says: >-
    ^ (ugh|argh|oof|yikes|oops|whoops|wow|gosh|look|listen|so yeah|okey dokey|morning|afternoon|evening|hey again| me
    again|quick one|easy one|small thing|one thing|silly question|quick question|simple one) $,
    ^ (not urgent|no hurry|no panic|no stress|low priority|not a big deal|not fussed|im not fussy|your call|up to you) $,
    ^ nothing (flashy|special|major|complicated|elaborate|clever|else|more|much|too fancy) $,
    ^ (thats|that is) (it|all|everything|the lot|all i need|about it) [really] $,
    ^ (thatll|that will|that should|that would|thatd) (do|do it|do nicely|be fine|be plenty|be enough|work|sort it) $
  means: please
  despite: [place]
- says: >-
    (by|before) (five oclock|noon|lunch|lunchtime| midnight|tonight|tomorrow|the weekend|end of day|eod|monday|tuesday|
    wednesday|thursday|friday) [morning],
    (should|ought to|would|will) (do it|do the trick|do the job|be enough|be plenty|suffice|work|be about right) $,
    ^ (id say|i reckon|i suppose|im guessing|my guess is|i figure|id guess|i would say|i suspect),
    ^ (try and|see about| have a go at|have a crack at), (for|as) a change, if you (would|wouldnt mind)
  means: please
- says: >-
    ^ [the|my|our] [<occasion>] (<occasion>|<reason>|tool|importer|printer|lab|client) (is|are) (asking for|after|demanding|
    insisting on|expecting|requesting)
  means: use
  needs: [format|ratio|width_height|pixels|dpi|color|bytes]
  never: [not, isnt, scene]
  despite: [occasion, reason]
- says: >-
    ^ [really|very|too|so] dark (on|in) [my|the|a] (desktop|laptop|monitor|computer|phone|mobile|
    browser|print) $
  means: too dark
- {says: "(cheerful|happier|cheerier|jollier|livelier|zestier|juicier)", means: more vivid}
- says: ^ for [the|my|our] … (they|these|it) (need|needs|have|has) to be
  means: make them
  needs: [width_height|ratio|pixels|format|bytes|dpi]
  never: [subset_head, goods, condition]
  despite: [cannot]
- {says: "for the (online|web|client) gallery $", means: please, despite: [subset]}

# The size that the files have now, beside the one they are to have.
- {says: "[go] from <_bytes> [down] to <bytes>, to <bytes> from <_bytes>", means: to <bytes>, despite: [bytes]}
- {says: "[go] from <_pixels> [down|up] to <pixels>", means: to <pixels>, despite: [pixels]}
- {says: "[go] from <_width_height> [down|up] to <width_height>", means: to <width_height>, despite: [width_height]}

# What should not be there.
- says: ^ (i|we) (dont|do not) want … (in|on) (it|there|the <photo>|my <photo>|this <photo>) $
  means: remove …
  needs: [thing]
- {says: "everything (around|behind|surrounding) (the|this) <person>", means: the background, despite: [person], never: [remove]}
- {says: "(crop|zoom) [it|the <photo>] [in] (closer|tighter|nearer) (to|on|around)", means: zoom in on}
- {says: "(make|turn) the [whole|entire] (picture|image|photo) <hue> $", means: add a <hue> tint, needs: [hue]}
- {says: "gray out the background", means: make the background black and white}
- {says: "(reduce|decrease|lessen|tone down) the whiteness", means: lower the highlights}
- {says: "(remove|lose|get rid of) the dark (tint|tone|cast|filter|hue)", means: brighten}
- {says: "(lighten|brighten) the dark background", means: brighten the background}
- {says: "(darken|dim) the (bright|light) background", means: darken the background}
- {says: "to look (better|nicer|good) $", loose: true}

- says: ^ (the|my|our) <person> (asked for|has asked for|have asked for|requested|would like|would prefer|is after|are after)
  means: i want
  despite: [person]
- {says: "edit $", means: look, needs: [wish]}
- says: >-
    for (the|my|our|a|an) [<occasion>|admin|print] (table|panel|screen|order|dropdown|sidebar|footer|modal|widget|view) $
  means: please
  only_with: [crop_resize]
  despite: [occasion]
- {says: "(a|an) sale <badge>", means: 'a "SALE" <badge>'}
- {says: "<dpi> (is|will be|would be) (fine|ok|okay|enough|plenty) $", means: <dpi>}

# Everyday ways to name a framing, a fault or a file setting.
- says: (leave|keep|with|add|give them) (an even|an equal|a consistent|the same|even|equal) (margin|space|gap|padding) [all round|all around|around (it|them)|on (all|every|each) side]
  means: leave 10% padding
- says: (make|get) the white [actually|really|properly|truly|look] white
  means: fix the whites
- {says: "^ (it|they) (looks|look) gray $", only_with: [color_temperature auto, replace_background], despite: [color]}
- says: ^ [the] (noise|grain) is [pretty|really|very|quite] (bad|heavy|awful|terrible|obvious|visible|strong) [in the (shadows|dark areas|sky)]
  means: it is noisy
- says: ^ get … (out of|off) the (driveway|garden|yard|lawn|street|road|pavement|sidewalk|table|floor|counter|wall|way|water|beach) $
  means: remove …
  never: [tone]
- says: >-
    to (fit|suit|match|go with|work with|sit with|be in line with) (the|our|my) [new] (brand|branding|palette|
    color scheme|aesthetic|rebrand|house style|style guide) [palette|colors|guidelines|style] $
- says: ; (show|reveal|bring out) the (detail|texture|pattern|grain|weave) (in|of|on) … $
  only_with: [brightness_contrast, sharpen]
  needs: [thing|goods|color|unknown]
  any_topic: true
  despite: [color, thing, goods]
- {says: "so (she|he|they|it|the <person>|shes|hes|theyre|its) [is|are] (looks|faces|looking|facing|points|pointing) … $", only_with: [rotate_flip flip], any_topic: true, despite: [thing, person]}
- {says: "^ make (it|them) [look] normal $, ^ (rein|reel|pull|bring) (it|them) (in|back) $", beside_complaint: true}
- {says: "make the black (darker|deeper|blacker)", means: deepen the blacks}
- {says: "(less|lower) exposed", means: darker}
- {says: "more exposed", means: brighter}
- {says: "(highlight|emphasize|accent) the color $", means: more vivid}
- {says: "(lighten|brighten) [up] the (hue|tone) $", means: brighten}
- {says: "^ deepen (the <photo>|it|them) $", means: deepen the colors, despite: [photo]}
- says: ^ [the|my|our|all] [<occasion>] (thumbnails|banners|avatars|headers|covers|tiles) (should|must|need to|have to) [all] be
  means: make them
  needs: [width_height|ratio|pixels]
  despite: [occasion]
  never: [scene]
- says: "[make sure] (none|nothing) (is|are|ends up|goes) (over|above|bigger than|larger than|more than)"
  means: at most
  needs: [bytes|pixels]
- {says: "like a [old|proper|real] (postcard|polaroid|print|gallery print|stamp|framed print) $", only_with: [border]}
- {says: "^ (reduce|shrink|decrease) [them|it] by <percent> $", means: <percent> smaller}
- {says: "more detail in the (highlights|whites|bright areas)", means: recover the highlights}
- says: more detail in the (shadows|blacks|dark areas), ^ [with|add|i want] (milky|airy|open) shadows $
  means: lift the shadows
- {says: "^ [with|add|i want] (creamy|gentle|soft|smooth) highlights $", means: lower the highlights}
- {says: "; and (up|counting up|upwards) $, and (up|upwards) $", only_with: [output name]}
- {says: "<private> in the (testimonials|reviews|screenshots|case studies|examples) $", means: <private>}
- {says: "^ fade (it|them|the <photo>) [out]", means: desaturate, despite: [photo], never: [percent, fraction, to, place]}
- {says: "crop the <place> [side|part|edge] out $", means: crop off the <place>}
- {says: "(lower|reduce|decrease|less) [the] clarity", means: less sharp}
- {says: "(zoom|zoom in|crop in) (towards|toward|into|onto)", means: zoom in on, needs: [thing]}
- {says: "(onwards|onward) $", means: and so on, needs: [renaming]}
- says: >-
    like the (big brands|pros|professionals|big shops|big stores|catalogs|magazines) [do|have] $,
    for the (pwa|app|web app|web) (manifest|icon|icons) $
  means: please
- {says: "(move|put|shift|bring|nudge) (it|them) (to|in|into) the (middle|center) $", means: center it, only_with: [smart_crop]}
- {says: "go (easy|light|gentle) on the", means: a little}
- {says: "the overall (level|levels)", means: the brightness, needs: [up|down]}
- {says: "the [partner|client|sponsor|brand] (logos|icons|badges|avatars)", means: them, needs: [pixels|width_height], never: [remove, add, image_file, quote]}
- {says: "(add|put|bring) [a little|some|a bit of|a touch of] (contrast|punch) back [in] $", means: a bit more contrast}
- {says: "(add|put|bring) [a little|some|a bit of|a touch of] (color|saturation) back [in] $", means: a bit more saturation}
- {says: "^ nothing but", means: just, never: [subset_head, thing, goods]}
- {says: "^ (my|the) (phone|camera|iphone) (oversaturates|overcooks|overdoes|overprocesses) (everything|them|the color) $", means: please, only_with: [saturation, color_temperature auto]}
- {says: "so the … (shows|show) up [better|more|properly] $", only_with: [brightness_contrast region=background, replace_background], any_topic: true, despite: [color, goods, thing]}

# A wish that is told as a dislike, or as how it was in life.
- {says: "(i hate|i dont like|i dislike|not happy with) how … (it is|they are|it looks|they look|these are|it came out)", means: it is too …}
- says: >-
    ^ (it|they|the color|the colors) (was|were|is|are|looked|looks|look) [<degree>] (brighter|lighter) (in real life|in person|
    in reality) $
  means: <degree> brighter
- says: ^ (it|they|the color|the colors) (was|were|is|are|looked|looks|look) [<degree>] darker (in real life|in person|in reality) $
  means: <degree> darker
- says: ^ (it|they|the color|the colors) (was|were|is|are|looked|looks|look) [<degree>] warmer (in real life|in person|in reality) $
  means: <degree> warmer
- {says: "(shouldnt|should not) (look|be) (so|this|that)", means: is too}
- {says: "(3|three) times smaller", means: shrink to a third}
- {says: "(4|four) times smaller", means: shrink to a quarter}
- {says: "(rotate|turn) [it|them] [by] (minus|negative) <number> [degrees]", means: rotate <number> degrees anticlockwise}
- {says: "(rotate|turn) [it|them] [by] (minus|negative) <degrees>", means: rotate <degrees> anticlockwise}

# The value that is there now comes before the one that is wanted.
- says: >-
    ^ [theyre|they are|its|it is] currently (<_bytes>|<_pixels>|<_width_height>|<_ratio>) [;] [i|we] (need|want),
    ^ (i|we) (have|got|only have) <_format> (but|and) [i|we] (need|want)
  means: i need
  despite: [pixels, width_height, ratio, bytes, format]
- {says: "^ <format> from <_format> $", means: convert to <format>, despite: [format]}
- says: ; <color> (instead of|in place of|rather than) <_color> $
  means: ", <color>"
  only_with: [border, text_add, replace_background]
  despite: [color]
- {says: "^ <color> (instead of|in place of|rather than) [the] <_color> $", means: change the <_color> to <color>}
- {says: "make the <garment> <color> and the <_garment> <_color>", means: "make the <garment> <color>, make the <_garment> <_color>"}
- says: ^ (these|they|it) (have|has|are on|is on) a <color> background ; make it (transparent|clear)
  means: remove the background
  despite: [color]

- {says: "^ right ;", means: "please,"}

# The part is all that changes.
- {says: "the (<region>|<thing>) [and|but] not the (whole|entire) (photo|picture|image|thing) $", means: the <region><thing>}
- says: >-
    (the area|everything|the space|the stuff|the environment) (around|behind|surrounding) (the subject|the product|the item|him|
    her|them) $
  means: the background
  never: [add, margin, sizing, remove, color]

# What an edit must not cost.
- says: >-
    (dont|do not|without|try not to) (smear|smearing|lose|losing|kill|killing|destroy|destroying|smudge|smudging|wreck|
    wrecking|blur|blurring|sacrifice|sacrificing) [out] [the|any|too much|all the|much] [fine] (detail|texture|sharpness)
  means: keep it natural
  only_with: [denoise, skin_smooth]
- says: >-
    (dont|do not|without) (make|making|let|letting|leave|leaving) (it|them) [look] [too] (terrible|awful|bad|ugly|rubbish|
    horrible|crap|crappy|like garbage|like mush|like a potato)
  means: please
  only_with: [output, crop_resize]

# A fault that is named by how the photos feel, or by the place.
- {says: "(look|looks|are|is) [<degree>] (gray|grey) and (miserable|sad|dreary|depressing|lifeless|drab|gloomy)", means: look dull}
- says: >-
    ^ the (hall|venue|church|restaurant|bar|pub|club|gym|theater|museum|room|place|house|tent|marquee|stage|studio|shop)
    (was|is) [really|so|very|quite|pretty|too|super|a bit] (dim|dark|gloomy|badly lit|poorly lit) $
  means: it is too dark
- says: ^ (were|we are|theyre|they are|im|i am|hes|shes|everyone is|everyones|the people are) [just|all|basically] [a] (silhouette|silhouettes) $
  means: it is backlit
- {says: "(less|not so) (neon|fluorescent|radioactive|electric|lurid|garish)", means: less saturated}
- {says: "^ (everythings|everything is|its all|theyre all|theyre|its) (perfect|fine|good|great) (except|but|apart from) [that]", means: please}
- {says: "a (small|little|slight|tiny|modest|gentle) (bump|boost|lift|increase|kick) (in|of|to) [the]", means: a bit more}
- {says: "a (big|good|strong|large|decent|healthy) (bump|boost|lift|increase|kick) (in|of|to) [the]", means: a lot more}
- {says: "<degree> less than (usual|normal)", means: <degree>}
- says: ^ some [of these|of them] (are|look|came out) (darker|lighter|brighter|warmer|cooler|yellower) than [the] (others|rest) ; (even|balance|match) them [out|up] $
  means: make them consistent

# Other ways to order a known edit.
- {says: "(make|get|have) … look (new|brand new|like new|as good as new) [again] $", means: restore it, any_topic: true, despite: [thing, person], never: [goods]}
- says: (theres|there is) [a|some|this] <person> (photobombing|photo bombing|standing|walking|lurking) … [;] (get rid of|remove|take out|lose) (him|her|them)
  means: remove the <person> …
- {says: "(leave|keep) a (little|bit of a|bit of|soft|subtle|small) shadow", means: add a subtle shadow, only_with: [remove_background, replace_background]}
- {says: "(apply|copy|sync|transfer) (my|the) (grade|look|edit|colors|tones) (from|of|in) <image_file> [to the rest|to the others|to all of them|to these]", means: match the colors to <image_file>}
- {says: "be <pixels> (circle|circles|round) [with transparent corners]", means: "be <pixels> square, crop to a circle"}
- {says: "(our|my|the) logo ; <image_file> ; (should go|goes|needs to go|should be|should sit)", means: put <image_file>}
- {says: "<recipe> (out of|from) (this|these|it|them) [<photo>] $", means: <recipe>, despite: [photo]}
- {says: "the (light|lighting) less (harsh|hard)", means: the lighting softer}
- {says: "<sky> less white", means: <sky> darker}
- {says: "cut out the (noise|grain)", means: remove the noise}

# The look that an edit is for.
- says: (for|to get|to achieve|to create|giving it|giving them) (a|an|that) … (feel|effect|look|vibe|mood|atmosphere) $
  means: so it has a … look
- {says: "which (will|should|would) (bring out|show|help|improve)", means: to show}
- {says: "^ i (cant|couldnt|cannot) get (it|them) … enough $", means: it is not … enough}
- {says: "^ (the|my|our) <person> (find|finds|found) (it|them) too", means: it is too, despite: [person]}
- {says: "too <hue> (because of|due to|under) the … $", means: too <hue>, despite: [thing, color]}
- {says: "(is|are) (going|turning|getting|looking) <hue>", means: is too <hue>}
- {says: "(are|is) [all] different (brightnesses|exposures|colors|shades|tones)", means: should be consistent}
- {says: "^ (weve got|we have|i have|ive got) (this|the|these) <goods> in <_color> but [i|we] (need|want) [to show] (it|them) in", means: make the <goods>, despite: [color]}
- {says: "(want|like|need|have|get) (it|them|the <photo>|this <photo>) (without|with no) [the] … $", means: remove the …, needs: [thing], despite: [photo]}
- {says: "^ why (do|does|is|are) (it|they|this|these) [look] so", means: it looks too}
- {says: "^ i (dont|do not) need anything (fancy|special|major|clever)", means: please}
- says: ; [theyre|they are|its|about|around] <_bytes> (each|apiece|a photo|per photo) ; (get|bring|take)
  means: ", get"
  despite: [bytes]
- {says: "(saved|exported) as <format>", means: save as <format>}
- says: (so|so that) only the (<goods>|<thing>|<region>) (is visible|are visible|is left|are left|remains|remain|shows) $
  means: please
  only_with: [remove_background, replace_background]
  despite: [only, goods, thing, region, keep]

# What has to go or be hidden.
- says: >-
    ^ … (is|are) (in|on|at|across|along) the <place> [corner|edge] [of …] ; [can you|could you|please] (take|get) (it|them|that) (off|out) $,
    ^ … (is|are) (in|on|at|across|along) the (corner|edge|side) [of …] ; [can you|could you|please] (take|get) (it|them|that) (off|out) $,
    ^ … (is|are) (in|on|at|across|along) the (corner|edge|side|<place>) [of …] ; [can you|could you|please] <remove> (it|them|that) $
  means: remove …
  needs: [thing|part]
  despite: [place, remove, thing]
- says: ^ … (has|have|needs|need|must|should) [to] be (pixelated|pixellated|censored|redacted|obscured|anonymized)
  means: pixelate …
  needs: [private]
- {says: "cover [up] (my|our|the|his|her) <private> [on the …] $", means: hide the <private>, despite: [thing, goods]}
- {says: "(i|we) (dont|do not) want (her|his|their|my|the) <private> (online|showing|visible|seen|public|on the internet|shown) $", means: hide the <private>}

# A new background, a border or a mark.
- {says: "<color> (background|backdrop) for the … $", means: <color> background, despite: [goods, person], never: [subset_head, only]}
- {says: "(try|use|put|go for) <color> behind $", means: <color> background}
- {says: "(a|an) <pixels> <color> (mount|mat|matte|passepartout|surround)", means: a <pixels> <color> border}
- {says: "(our|my|the) (web address|website|url|site|domain|handle|phone number|email address) <quote>", means: the text <quote>, needs: [add|make]}
- {says: "a <pixels> <color> ring", means: a <pixels> <color> border}
- {says: "(dont|do not) lose the shadow (under|beneath|below) … $", means: keep the original shadow, despite: [goods], only_with: [replace_background, remove_background]}
- {says: "<color> (background|backdrop) (instead of|in place of|rather than) the … $", means: <color> background, despite: [thing, goods]}

# A framing, a size or a file.
- {says: "(straighten|level) (the|my|these) (<goods>|<thing>|picture frame|frame) $", means: straighten, despite: [goods, thing], never: [person, cannot]}
- says: >-
    (make|create|generate|export|need|want|do) [me] [some] (web|client|small|quick|email|social|low res) (previews|proofs|copies|
    versions|jpegs) (at|of) <pixels>
  means: resize to <pixels>
- says: >-
    [they] [all] (need|want|should have|must have) the same [amount of] (white space|space|margin|padding|room|border) (around|round) … $
  means: leave 10% padding
  despite: [goods, region]
- {says: "number (them|these|the files|the photos) [from] (1|01|001) (to|through) <number>", means: number them, despite: [number, pixels]}
- {says: "^ [ive been told] <percent> fill (is the rule|is required|is the requirement)", means: fill <percent>}
- {says: "^ [the] … (should|must|needs to|need to) be <percent> of the original [size]", means: resize to <percent>, never: [goods, region, caption]}
- {says: "<pixels> where the … (is|are|sits) $", means: <pixels>, despite: [thing], any_topic: true}
- {says: "^ … after (downsizing|resizing|shrinking|scaling|cropping) [them|it] to …", means: "…, resize to …", needs: [pixels|width_height]}
- {says: "(export|save|make) (small|smaller|little) <format>", means: save as <format>, only_with: [crop_resize]}
- {says: "^ the <format> are (animated|fine|already optimized|already small) so (leave|skip) (those|them) [alone]", means: skip the <format>, despite: [cannot]}
- {says: "^ … after the (resize|resizing|downscale|downsize) to …", means: "…, resize to …"}
- says: >-
    ^ <_format> (is|isnt|are|arent|loses|lose|doesnt|dont|wont|cant|has|gets|looks) … ; [so|but] (use|go with|try|switch to|go for|make it|
    make them) <format> [instead] $
  means: convert to <format>
  despite: [format, subset, transparent, remove]
  any_topic: true
- {says: "rename (them|the files|the photos) to match the … column (in|of|from) <sheet_file>", means: rename from the … column of <sheet_file>}
- {says: "a <format> fallback for (each|every|the) <_format>", means: <_format> and <format>}
- {says: "add [a bit of|some] (space|room|white|padding) (at|to|on) the (sides|top and bottom|edges) (so its|so theyre|to make it|to make them) <ratio>", means: pad to <ratio>}
- {says: "pad the (short|shorter|narrow) (side|edge) to make (it|them) <ratio>", means: pad to <ratio>}
- {says: "add <pixels> back [on] $", means: add <pixels> padding, only_with: [crop_resize trim]}
- {says: "with the (product|item|<goods>) filling the (height|width|frame) $", means: ", the product fills 90%", despite: [goods]}
- {says: "(mirror|flip) the (arrow|icon)", means: flip it}

# Light and colour, and whose they are.
- {says: "too <condition> (against|compared to|compared with|next to|relative to) the … $", means: too <condition>, despite: [thing, region, goods]}
- {says: "(mid|medium|neutral) gray", means: gray}
- {says: "^ nothing (harsh|strong|obvious|dark|loud|garish|drastic|excessive) $", means: keep it natural}
- {says: "^ the (whole|entire) (<occasion>|set|shoot|batch|lot|gallery) (is|was|came out)", means: it is, despite: [occasion]}
- {says: "^ i (overdid|overcooked) the … in (lightroom|photoshop|capture one|snapseed|vsco|post)", means: too much …}
- {says: "as … as (possible|you can) $", means: very …, never: [sizing, format, bytes]}
- {says: "(look|looks|are|is) [<degree>] gray and (flat|dull|washed out)", means: look flat}
- {says: "make the (black|dark) <goods> show more (detail|texture)", means: lift the shadows, despite: [goods]}
- {says: "^ (the|my|our|this) (flash|lamp|camera|phone|lens|compression|scanner|lighting) (makes|made) (everything|them|it) [look]", means: it is too}
- {says: "(newborns|babys|brides|grooms|models|clients|kids|childs) <region>", means: the <region>}

# The files by another name, and words that only give the reason.
- {says: "^ the (greens|reds|blues|oranges|yellows) (are|look) … $", only_with: [saturation], despite: [cannot, color], any_topic: true}
- says: ^ [i|we] [need|want|make|export|give me] (1 x|@ 1 x) and (2 x|@ 2 x) [versions|copies|sizes] $
  only_with: ["crop_resize width=${size}"]
  despite: [times]
- says: >-
    (squash|squeeze|crush|compress|shrink|get|make) (them|these|it) as (small|light|tiny) as (you can|possible|theyll go|they can go)
  means: compress them
- says: (the|my|our|these|this) [old|scanned] [<occasion>] (slide|postcard|chart|wallpaper|negative)
  means: these photos
  loose: true
  never: [only, except, remove, keep, not, scene]
  despite: [occasion]
- {says: "for (my|our|the) <recipe> (theme|template|grid|layout) $", means: please, despite: [recipe], needs: [ratio|width_height|pixels]}
- {says: "^ too much (sky|floor|ceiling|ground|foreground|table|headroom) $", only_with: [crop_resize box, crop_resize cut, smart_crop], despite: [thing, sky, region]}
- {says: "(make|create|export|need|want) a … (copy|version) for the (disabled|hover|inactive|loading|active) state $", means: make it …}
- {says: "the (eye|attention) (to|toward|towards|into) the (middle|center) $", means: the eye, only_with: [filter_apply name=vignette]}
- {says: "<reason> <occasion> $", means: please, despite: [reason, occasion], never: [scene]}

# A verb with its particle after the pronoun, or with a word to spare.
- {says: "^ (clean|tidy|spruce) (these|those|this|them|everything|the lot) [all] up $", means: clean it up}
- says: >-
    ^ knock out (the|that|this) [plain] (white|gray|black|green) (background|backdrop|bg) $
  means: remove the background
- {says: "^ cut (them all|these all|all of them|each one|each of them) out $", means: cut them out}
- says: >-
    web (optimize|optimise) (the lot|the whole lot|everything|all of them|them all|the photos|the images)
  means: optimize them for the web
- {says: "^ auto (correct|fix|adjust) (the white balance|white balance|the color cast)", means: fix the white balance}
- {says: "^ (auto fix|tidy up|sort out) the colors $", means: fix the colors}
- says: >-
    ^ (set|get) the white balance right $, ^ (make|get) [the] (whites|grays) neutral $, ^ correct (it|them) to neutral $
  means: fix the white balance
- {says: "^ re export", means: export}
- {says: "^ downsample [them|it|these] to <dpi>", means: set <dpi>}
- {says: "^ (do me a favor and|do the needful and|could i trouble you to|can i trouble you to)", means: please}

# A size as a share of the present one.
- says: >-
    ^ [make them|make it|resize to|shrink to|scale to|resize them to|shrink them to] <fraction> [of] (the|their|its)
    (current|present|original|existing) (size|dimensions) $
  means: resize to <fraction>
- {says: "^ (cut|chop) the (size|dimensions) (in|by) half $", means: resize to 50%, unless: [output]}

# Faults of a file or of an old print.
- {says: "(jpeg|jpg|compression) (noise|blockiness|blocks|mush|fuzz)", means: jpeg artifacts}
- says: >-
    ^ (bring back|get back|revive|recover) the faded color $, ^ bring the faded color back $,
    ^ (reverse|undo|fix|repair) the fading $, ^ give (the photo|the picture|the print) its color back $
  means: restore the faded color
- says: >-
    ^ (repair|mend|fix|patch) the (torn|ripped|missing|peeled|faded|cracked|damaged|creased) (corner|edge|patch|part|
    bit) $,
    ^ (repair|mend) the (fold|fold line|fleck|rip|crack through the middle) $
  means: repair the photo
- {says: "^ clean [up|off] the (dust spots|dust marks|dust specks|scratches) $", means: remove dust and scratches}
- {says: "^ (clean|tidy) [up|off] [the] (stray hair|flyaway hair|flyaway) $", means: remove the stray hairs}
- {says: "^ clean [up|off] the <dirt> $", means: remove the <dirt>}

# The one thing that stays in colour.
- says: >-
    ^ (keep|leave) (the|my|our) <thing> in color ; [make|turn] (everything else|the rest|all else) [in]
    (mono|monochrome|black and white|grayscale|b & w) $
  means: make everything except the <thing> black and white
  despite: [others, subset]

# A file or a name, with the verb or the series left to be understood.
- says: >-
    ^ <image_file> on all (but|except|bar|apart from) the <format> $
  means: overlay <image_file> on all except the <format>
- says: >-
    ^ (rename|name|number) (them|these|the photos|the files) [to|as] … <file_name> $
  means: rename them to … <file_name>
- says: >-
    ^ make (these|them|it|this) resemble <image_file> $,
    ^ match (these|them|it|this) to the (tones|colors|look) (in|of) <image_file> $
  means: match the colors to <image_file>

# A border by another name.
- says: >-
    ^ (put|add|give them|give it|give them all) a <color> (edge|keyline|outline border) [on|round them|around them|round
    it|around it] $
  means: add a <color> border
- {says: "^ (add|put) a <pixels> <color> margin $", means: add a <pixels> <color> border, unless: [smart_crop]}
- says: >-
    ^ (add|put) <pixels> [of] <color> (all round|all around|on every side|on all sides|on each side) $
  means: add a <pixels> <color> border
- {says: "^ pop a", means: add a, needs: [color]}
- {says: "(frame|border) on (everything|the lot) $", means: border, needs: [color]}

# A thing on a plain colour, or under a shadow.
- says: ^ (put|place|set) the <thing> on [a] [plain|solid|clean|pure] <color> [background|backdrop] $
  means: cut out the <thing>, <color> background
  never: [part, private, sky, caption, region, scenery]
- says: ^ (put|add|place) a [plain|solid] <color> (background|backdrop) behind the <thing> $
  means: cut out the <thing>, <color> background
  never: [part, private, sky, caption, region, scenery]
- {says: "shadow (under|beneath|underneath|below|to) (the cutout|each cutout) $", means: shadow, despite: [subset]}

# Framing.
- {says: "^ crop more (tight|near|close) $, ^ crop (close|near) $", means: crop tighter}
- {says: "^ (trim|cut away|trim away) the <place> [side|edge] $", means: crop the <place> off, never: [corner]}
- {says: "^ crop round the <thing> $, ^ zoom on the <thing> $", means: zoom in on the <thing>}
- {says: "^ crop (square|1:1) (round|around) the <thing> $", means: "center the <thing> at 1:1"}
- {says: "^ crop to <ratio> (round|around) the <thing> $", means: center the <thing> at <ratio>}
- {says: "^ (center|centre) each <thing> [in the frame|in frame] $", means: center the <thing>}
- {says: "^ (turn|flip|rotate) (it|them|these) the other way up $", means: rotate 180 degrees}
- {says: "^ tilt (it|them) back [to] (level|straight) $", means: straighten}
- {says: "^ level the (shoreline|waterline|coastline|skyline|sea|loch|lake) [in each] $", means: level the horizon}

# Light and colour.
- says: >-
    ^ (make|give) (them|these) all one (tone|look) $, ^ make the (set|batch|series) (feel|look) like one shoot $,
    ^ make the (grid|set|feed) look cohesive $
  means: make the colors consistent
- {says: "^ (standardize|standardise|equalize|equalise|unify) the (color|tone) $", means: make the colors consistent}
- {says: "^ (pep|perk|liven) the colors up $", means: boost the colors}
- {says: "^ vignette the edges $", means: add a vignette}
- {says: "^ (push|crank|drive) the (contrast) hard $", means: much more contrast}
- {says: "^ more color in the <thing> $, ^ give more (saturation|color) to the <thing> $", means: saturate the <thing>}
- {says: "^ add some contrast and color $", means: "add contrast, more saturation"}
- {says: "[the|a] (comic book|comic strip|comic panel) (treatment|look)", means: a cartoon look}

# How people ask a stranger.
- says: >-
    ^ is (anyone|anybody|someone|somebody) (able|willing) to,
    ^ is there (anyone|anybody|someone|somebody) [here|out there] (who|that) (can|could|would|is able to),
    ^ (can|could|would) (a|some|any) (kind|clever|talented|nice|lovely|photoshop|ps) (soul|person|stranger|wizard|
    genius|expert|pro|guru), ^ (can|could|would) (yall|y all|one of you|any of you)
  means: please
- says: >-
    ^ (id|i would|i should|ill|i will|wed|we would) be [so|very|really|most|ever so|super|forever|eternally] (grateful|
    thankful|obliged|glad|thrilled) if (you|someone|somebody|anyone|anybody) (could|can|would),
    ^ (id|i would|i should) be [so|very|really|most] (grateful|thankful|obliged) if youd,
    ^ (id|i would|i will|wed|we would) [really|greatly|so|very much] appreciate [it] if (you|someone|somebody|anyone|
    anybody) (could|can|would),
    ^ [it] would mean (a lot|so much|the world|everything) [to me|to us] if (you|someone|somebody|anyone) (could|can|
    would)
  means: please
  despite: [limiting, if]
- says: >-
    ^ if (you|someone|somebody|anyone|anybody) (could|can) … (id|i would|ill|i will) be [so|very|really] (grateful|
    thankful) $
  means: please …
- says: ^ (would|do) (anyone|anybody|someone|somebody) mind
  means: please
- says: >-
    ^ [hello|hi|hey|dear] (sir|madam|maam|bro|abeg|gday|yall|y all) (please|pls|plz|kindly|can you|
    could you), ^ (hello|hi|hey|dear) (sir|madam|maam|bro|friend|friends|yall|y all), ^ (abeg|gday),
    ^ (sir|bro|madam) $, ^ (quick|easy|simple|small) request $
  means: please
- {says: "^ (sir|bro)", means: please, loose: true, never: [remove]}
- {says: "^ (please|pls|plz|kindly) help <remove>", means: <remove>}
- {says: "(please|pls|plz) help [me] $", means: please, needs: [too|state]}
- says: >-
    (when|if) you (get|have) a (moment|minute|chance|sec|second) $,
    if (anyone|anybody|someone) has a (moment|minute|sec|second) $, come to think of it $
  means: please
  despite: [limiting, if]
- {says: "^ (arent|isnt|dont|doesnt) (they|it) $", means: please, despite: [not, isnt], beside_complaint: true}

# English as a second language.
- {says: "(is|are|looks) too much (dark|dim)", means: is too dark}
- {says: "^ make (big|bigger|large|larger) (the|this|my) <photo> $", means: make it bigger}
- {says: "^ make (straight|level) the (<photo>|building|horizon) $", means: straighten}
- {says: "^ make (soft|blur|blurry|blurred) [on|in|to] the (back|background) $", means: blur the background}
- says: ^ (blur|defocus) (the back|the back side|the rear|whats behind|what is behind) [me|us] $, ^ back blur $
  means: blur the background
- says: >-
    ^ (make|change|turn) (the back side|the backside|behind me|behind us) [to|into] [plain] <color> [color] $
  means: <color> background
- {says: "^ (make|do) smooth the (skin|face) [of my <person>] $", means: smooth the skin}
- {says: "^ (make|do) [a] zoom (on|to|in on) the <thing> $", means: zoom in on the <thing>}
- {says: "^ (pass|translate|transform) [it|this|them] (to|into) black [and] white $", means: make it black and white}
- {says: "^ (amplify|increase|multiply) (it|the <photo>|this <photo>) [in|by] <times> $", means: upscale <times>}
- {says: "^ (increase|add more) [the] (pixels|pixel count|megapixels) $, ^ (depixelate|unpixelate)", means: upscale}
- {says: "^ (ameliorate|better) the face $", means: enhance the faces}
- {says: "^ (quit|erase off) the background $", means: remove the background}
- {says: "^ separate (me|us|him|her|it) from the background $", means: remove the background}
- {says: "^ (mosaic|pixel) the <private>", means: pixelate the <private>}
- says: (lower|reduce|decrease) the weight [of the file|of file|of the <photo>] to <bytes>
  means: compress to <bytes>
- {says: "^ (lower|reduce|decrease) the (kb|mb|kbs|mbs) $", means: reduce the file size}
- {says: "^ give [more] life to the colors $, ^ make the colors [look] more (alive|lively) $", means: boost the colors}
- {says: "^ (give new life to|renew) (this|my|the) old (photo|picture) $", means: restore the old photo}
- {says: "^ take a (bit|little) [of] [the] (saturation|color) out $", means: a bit less saturation}
- {says: "^ (clear|clean) the (noise|grain) $", means: denoise}
- {says: "^ (ps|photo shop) out", means: remove, needs: [thing]}

# Mending in one go, and haze.
- says: >-
    ^ (one|1|single) (click|tap|touch) (improve|improvement|enhance|fix|edit) $,
    ^ (make|do|run|apply) [an|a] (auto|automatic|general) (improve|improvement|enhance|enhancement) [on this|on it] $,
    ^ give (it|this|them|these) a general (enhance|improvement|tidy up) $, ^ up the quality $,
    ^ work (your|their|some) magic [on this|on it|on these|on this <photo>] $
  means: auto enhance
- {says: "^ (clear|lift|remove|cut|reduce) the (fogginess|mistiness|murkiness|murk) $", means: dehaze}
- {says: "^ (reduce|remove|fix) the (fuzziness|softness) $", means: sharpen}
- {says: "^ (tidy|sort|sort out|tidy up) the exposure $", means: fix the exposure}
- {says: "^ (fix|correct|sort out) the color temperature $", means: fix the white balance}
- {says: "^ (get|take) the (purple|magenta) out [of it|of this|of them] $", means: less magenta}
- {says: "^ (make|give) (it|this|them|these) [a] colder tone $", means: make it cooler}
- {says: "^ make [the] contrast less (hard|harsh|strong) $", means: less contrast}
- {says: "colors less (mad|crazy|insane|wild|intense|neon) $", means: colors less saturated}
- says: >-
    ^ even (them|these) out $, ^ even out the (color|look|tone|palette) [over|across the set|across the batch] $,
    ^ (harmonize|equalize|unify) the (palette|look|colors) $, ^ match everything up $,
    ^ make (it|them) all one (palette|color style|style of color) $
  means: make the colors consistent

# Faces and skin.
- says: >-
    ^ (tidy|tidy up|neaten|neaten up|sort out|freshen up) (the|my|our|his|her|their) face [here|up] $
  means: enhance the faces
- {says: "^ (tidy|tidy up|clean|even|even out) [the|my|his|her] [face] skin [tone] $", means: smooth the skin}
- says: >-
    ^ (smooth|soften) [out] (the|my|his|her) (forehead|cheek|under eye area|under eyes) $
  means: smooth the skin
- {says: "^ (smooth|soften) [out] (the|my|his|her) (forehead|cheek) <degree> $", means: smooth the skin <degree>}
- {says: "make (my|his|her|the|our) (face|skin|forehead) less (shiny|oily|greasy) $", means: reduce shine on the skin}

# A crop to one person or thing.
- says: >-
    ^ crop [it|this|this <photo>|the <photo>] [down|in] to (just|only) (the|my) … $,
    ^ crop [it|this|this <photo>|the <photo>] ; [that] (its|it is|theres) (just|only) (the|my) … $,
    ^ crop [it|this|this <photo>|the <photo>] ; [that] (just|only) (the|my) … (is left|remains|is in it|shows) $
  means: crop to the …
  needs: [thing]
  despite: [only]
- says: >-
    ^ fill the frame with (the|my) <thing> $, ^ make (the|my) <thing> fill the (frame|picture|photo) $,
    ^ (frame|reframe) (it|this) [tighter] (on|around) (the|my) <thing> $, ^ frame (the|my) <thing> tightly $,
    ^ tighten the crop on (the|each|my) <thing> $
  means: zoom in on the <thing>
- {says: "^ frame (the|my) <goods> tightly $", means: zoom in on the <goods>}
- {says: "^ frame (them|it|the <goods>) at <percent> $", means: the product fills <percent>, despite: [goods]}
- {says: "^ frame (each|the) <thing> (in the middle|centrally) $", means: center the <thing>}
- {says: "^ frame the (subject|<goods>) [centrally] $", means: center the product, despite: [goods]}
- says: >-
    ^ (turn|make|crop) (it|this|this <photo>) into a headshot $,
    ^ make a headshot (out of|from) (it|this|this <photo>) $,
    ^ crop [it|this|them] (to|from) [the] shoulders up $
  means: crop to head and shoulders
- says: >-
    ^ (trim|crop) [off|away] the (white|black|empty space|spare space|blank space|scanner bed) (around|round|
    from around) (it|them|the edge|the <goods>) $, ^ (trim|crop) [off] the (spare|stray) (space|whitespace) $
  means: trim the edges
  despite: [goods]
- {says: "(us letter|letter size|us letter size) [paper]", means: 8.5x11 inches, needs: [sizing|make|to]}
- {says: "^ (align|even up) the horizon $", means: level the horizon}
- {says: "^ level the (water line|estuary|sea line|water) $", means: level the horizon}

# The goods, and then only their size.

# Borders and shadows.
- says: (put|add|give it|give them) a [thin] <color> (edge|rim|keyline) [on it|on them|on this|round it|around it] $
  means: add a <color> border
  never: [degree]
- {says: "[a] <color> (passe partout|passepartout|mount effect)", means: a thick <color> border}
- {says: "(golden|gilt|gilded) (frame|border)", means: gold border}
- {says: "^ corners should be <pixels> (round|rounded) $, ^ <pixels> corners $", means: <pixels> corner radius}
- says: >-
    ^ (add|put|drop) [a] [drop] shadow (under|beneath|underneath) (the|my) <thing> $
  means: add a shadow
  never: [part, private, person, region, caption, lettering, sky]
- {says: "^ give (them|it|these) soft shadows $", means: add a soft shadow}
- says: >-
    [a] gradient [background] [;] [from] <color> at the top [fading|going] to <color> at the bottom
  means: gradient background <color> to <color> top to bottom
- says: >-
    [a] gradient [background] [;] [from] <color> on the left [fading|going] to <color> on the right
  means: gradient background <color> to <color> left to right

# What has to go or be hidden, and where it is.
- {says: "^ (get|take|pull) the … out of the wall $", means: remove the … on the wall}
- {says: "^ retouch the … (away|out) $", means: remove the …, needs: [thing]}
- {says: "^ (cover|hide) the … with a blur $", means: blur out the …, needs: [thing|private]}
- {says: "^ (whip|strip|pull) the background (off|out of) (it|this|them|these) $", means: remove the background}
- {says: "^ cut (my|our) <thing> out $", means: cut out the <thing>, never: [place, located, person]}
- says: ^ (swap|replace|change) the (checkerboard|checkered background|transparency) (for|with|to) <color> $
  means: <color> background

# Files, and their names on the picture.
- says: >-
    ^ (strip|remove|wipe|clear|delete) (everything|it all|all) (from|out of|in) the (metadata|exif|exif data) $
  means: strip all metadata
- says: >-
    ^ (put|use|write|show) the (filename|file name) as (a|the) (caption|label|watermark) [on each] $,
    ^ (caption|label) [them|each|it] with the (filename|file name) $
  means: caption each with its filename
- says: >-
    ^ (stamp|mark|label) (each|them|each one) with (its|their|the) date [taken] $, ^ add the date taken $
  means: stamp the date
- says: >-
    ^ (drop|cut|reduce|lower|shrink|bring down) the file size (by|in|to) half $
  means: compress
- {says: "^ number them (001|from 001) (upward|upwards|onward|onwards|and up) $", means: number them}
- {says: "(an|a) rgb <format>", means: an srgb <format>}
- {says: "<format> after $", means: <format>}
- {says: "<ratio> after $", means: <ratio>}
- {says: "circle crop after $", means: circle crop}
- {says: "add a shadow after $", means: add a shadow}

# The photo as it is, and in black and white too.
- says: >-
    ^ [make|do|export|save|give me|i want|i need] one in color (;|and) one in (b & w|bw|black and white|mono) $
  means: one version unchanged, one version black and white

# A thing that is resented has to go.
- says: >-
    ^ that <thing> (bothers me|is annoying me|is bothering me|annoys me|has no business being there) [now] $,
    ^ i [also] wish (that|the) <thing> (wasnt|werent) there $,
    ^ it would be (good|great|nice) if (that|the) <thing> (went|was gone|were gone) $,
    ^ (theres|there is) (a|an) <thing> (i dont want|i cant unsee|to get rid of|that has to go) $
  means: remove the <thing>
  never: [region, sky, private]
- says: ^ (the|my|our) <private> (shouldnt|should not|mustnt|must not) be (readable|legible) [either] $
  means: hide the <private>

# A fault, told in passing.
- says: >-
    ^ [it bothers me that] the (horizon|sea) (dips|slopes|runs downhill) $, ^ its a shame about the tilt $
  means: level the horizon
- {says: "^ [far|way] too many (megabytes|mb|kb) $", means: the files are too big}
- {says: "^ i dont (love|like) how saturated they are $", means: they are too saturated}
- {says: "^ do something about how dull the colors are $", means: the colors are dull}
- {says: "more (bite|grit|snap) in the contrast", means: more contrast}
- {says: "^ (perk|pep|liven) up the color $", means: boost the colors}
- {says: "^ give (it|them) contrast $", means: add contrast}
- {says: "^ [please] (sort both [out]|sort out both) $", means: fix it, beside_complaint: true}
- {says: "^ (could|can) (the <photo>|it|they|these) be made smaller ; say <pixels> $", means: shrink to <pixels>}
