"""Requests that edit nothing: questions about the files, small talk, and pictures to generate."""

from collections import Counter
from collections.abc import Callable, Sequence

from photoagent_cli.language import Text
from photoagent_cli.plan.model import MAX_INSTRUCTION_LENGTH, Generation, Plan, literal
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import Tokens, content_words, having, segment_of
from photoagent_cli.planner.request import PhotoFacts, Request
from photoagent_cli.tools.declaration import SubjectParams
from photoagent_cli.tools.registry import registry

_HELP = Text(
    "I edit photos from a plain request: light, colour, looks, crops and sizes, text and logos, backgrounds, shadows, "
    "recolouring, removing things, retouching, restoring, upscaling and file formats. "
    "Try “a bit warmer, crop to 4:5, save as webp”.",
    "我可以按你的描述修图：明暗、色彩、滤镜、裁剪和尺寸、文字和标志、背景、阴影、换色、消除杂物、人像、修复、放大和文件格式。"
    "试试“暖一点，裁成 4:5，保存为 webp”。",
)
_WELCOME = Text("You're welcome. Say so if anything else should change.", "不客气，还有要改的随时说。")
_NO_PHOTOS = Text("Name the photos or their folder, and I can tell you.", "请先指定照片或文件夹。")
_SIZES_LISTED = 5


def asks_about_photos(instruction: str) -> bool:
    """Whether the answer comes from the files' headers, so that the request should hold every photo."""
    if len(instruction) > MAX_INSTRUCTION_LENGTH:
        return False
    tokens = tokenize(instruction)
    only_asks = all(token.has(Role.ASKING, Role.FACT, Role.INQUIRY) for token in content_words(tokens))
    return only_asks and bool(
        having(tokens, Role.INQUIRY) or (having(tokens, Role.ASKING) and having(tokens, Role.FACT))
    )


def answer_about_photos(request: Request) -> Plan:
    answer = _facts(request.photos) if request.photos else _NO_PHOTOS
    return Plan(action="info", summary=literal(answer.into(request.language)), steps=[])


def _facts(photos: Sequence[PhotoFacts]) -> Text:
    def tally(describe: Callable[[PhotoFacts], str]) -> str:
        counts = Counter(map(describe, photos))
        listed = [
            name if len(counts) == 1 else f"{name} ({count})" for name, count in counts.most_common(_SIZES_LISTED)
        ]
        return ", ".join(listed + ["…"] * (len(counts) > _SIZES_LISTED))

    sizes, formats = tally(lambda photo: f"{photo.width}x{photo.height}"), tally(lambda photo: photo.format.upper())
    total = _format_bytes(sum(photo.file_bytes for photo in photos))
    if len(photos) == 1:
        name = photos[0].name
        return Text(f"{name} is {sizes} px, {formats}, {total}.", f"{name}：{sizes} 像素，{formats}，{total}。")
    by_area = sorted(photos, key=lambda photo: photo.width * photo.height)
    smallest, largest = (f"{photo.width}x{photo.height}" for photo in (by_area[0], by_area[-1]))
    span = Text(f", from {smallest} to {largest}", f"，从 {smallest} 到 {largest}") if "…" in sizes else Text("", "")
    heaviest = max(photos, key=lambda photo: photo.file_bytes)
    most = f"{heaviest.name}, {_format_bytes(heaviest.file_bytes)}"
    return Text(
        f"{len(photos)} photos, {total} in all. Pixels: {sizes}{span.en}. Format: {formats}. Largest file: {most}.",
        f"共 {len(photos)} 张照片，合计 {total}。像素：{sizes}{span.zh}。格式：{formats}。最大的文件：{most}。",
    )


def _format_bytes(size: int) -> str:
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{size / 1e3:.0f} KB"


def small_talk(tokens: Tokens, request: Request) -> Plan | None:
    if not having(tokens, Role.GREETING, Role.HELP) or not all(token.has(Role.HELP) for token in content_words(tokens)):
        return None
    is_thanks = having(tokens, Role.THANKS) and not having(tokens, Role.HELP)
    return Plan(action="chat", summary=(_WELCOME if is_thanks else _HELP).into(request.language), steps=[])


def without_mask_complaints(tokens: Tokens, history: PlanHistory) -> tuple[Tokens, bool]:
    """Take out the clauses that find fault with what a step selected ("the third leg is missing"), if there is one."""
    tools = (registry().tools.get(step.tool) for step in history.steps)
    if not any(tool and issubclass(tool.params, SubjectParams) for tool in tools):
        return tokens, False
    complaints = {word for token in having(tokens, Role.MENDING) for word in segment_of(tokens, token)}
    others = [token for token in tokens if token not in complaints]
    # What is left may only say more of the same: "…, please fix it".
    says_more = not any(
        token.uses and not token.has(Role.FIX, Role.REMOVE, Role.KEEP, Role.REGION) for token in content_words(others)
    )
    return ([] if complaints and says_more else others), bool(complaints)


def generation(tokens: Tokens, typed: str) -> tuple[Generation, Tokens] | None:
    """Read "generate a picture of …" as what to make, and the tokens from the first pause on."""
    verbs = having(tokens, Role.GENERATE)
    before = tokens[: tokens.index(verbs[0])] if verbs else []
    # 给每张图生成文案 asks for something from the photos, and 生成blurhash字符串 for no picture.
    is_other = having(before, Role.EVERY) or (having(tokens, Role.CANNOT) and not having(tokens, Role.PHOTO))
    if not verbs or content_words(before) or is_other:
        return None
    words = [token for token in tokens if token.start > verbs[0].start]
    count = 1
    while words and (
        words[0].has(Role.DETERMINER, Role.PHOTO, Role.OF, Role.FILLER, Role.COUNT) or words[0].has(Role.NUMBER)
    ):
        first = words.pop(0)
        count = first.roles.get(Role.COUNT, first.roles.get(Role.NUMBER, count))
    ratios = having(words, Role.RATIO)
    pause = next(
        (at for at, token in enumerate(words) if token.has(Role.JOIN) and _edits_follow(words[at:])), len(words)
    )
    scene = [token for token in words[:pause] if token not in ratios]
    while scene and scene[-1].is_function_word:
        scene.pop()
    if (
        having(scene, Role.DEMONSTRATIVE)
        or _is_of_inputs(words[:pause])
        or not having(scene, Role.UNKNOWN, Role.THING, Role.GOODS, Role.GUESS)
        or count not in range(1, 11)
    ):
        return None
    aspect = ratios[0].roles[Role.RATIO] if ratios else "1:1"
    made = Generation(prompt=literal(typed[scene[0].start : scene[-1].end]), aspect=aspect, count=count)
    return made, [token for token in words[pause:] if token not in ratios]


def _is_of_inputs(words: Tokens) -> bool:
    """Whether the words point at the inputs: "a QR code for each", "og:image versions", "an icon from the logo"."""
    sources = [word for at, word in enumerate(words) if having(words[max(0, at - 2) : at], Role.FROM)]
    is_made_from = any(word.has(Role.PHOTO) or word.text in ("logo", "logos") for word in sources)
    is_for_them = any(word.text == "for" for word in words[-2:-1]) and having(words[-1:], Role.DEMONSTRATIVE)
    return is_made_from or bool(is_for_them or having(words[-1:], Role.EVERY, Role.VERSION))


def _edits_follow(tokens: Tokens) -> bool:
    """Whether saving or sizing follows. Other words after a comma still describe the picture."""
    first = content_words(tokens)[:1]
    return bool(having(first, Role.SAVING, Role.PIXELS, Role.WIDTH_HEIGHT, Role.BYTES, Role.RATIO))
