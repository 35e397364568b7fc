"""Small tokenizers of each family, judged by the `tokenizers` library on awkward text."""

import json
import random

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper
from tokenizers import AddedToken, Regex, Tokenizer, models, normalizers, pre_tokenizers, processors

WORDS = [
    *["the", "then", "other", "The", "tokens", "token", "it's", "WE'LL", "don't", "1", "000", "2024", "3.14", "x_y"],
    *["café", "cafe\u0301", "İstanbul", "Straße", "ΟΔΟΣ", "οδός", "привет", "ﬁn", "Ｆｕｌｌ", "½", "x²", "٣٤"],
    *["中文", "日本語", "한국어", "नमस्ते", "ภาษา", "😀", "👩\u200d💻", "🇩🇪", "𠀀", "a\u0323\u0307", "\u0301"],
    *[".", ",", "...", "?!", "$", "-", "--", "«", "。", "▁", "\x00", "\x07", "\u00ad", "\ufeff", "\ufffd", "\ue000"],
    *["<s>", "</s>", "<mask>", "<end>", "Added", "ADDED", "word", "words"],
]
GAPS = [" "] * 8 + [
    "",
    "",
    "",
    "  ",
    "    ",
    "\t",
    "\n",
    "\r\n",
    " \n\n",
    "\x85",
    "\u00a0",
    "\u180e",
    "\u2009",
    "\u3000",
]
SPECIAL = ["<unk>", "<s>", "</s>"]
BYTES = [f"<0x{byte:02X}>" for byte in range(256)]
LLAMA_WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
# An expression of each kind that Oniguruma and PCRE2 read differently.
DIALECT = r"[\p{L}&&[^\p{Han}a-f]]{2}|\p{Han}+|\d{1,2}+|\h\b|[^(\s|[.,。])\w]+|^\s|\W$"


def random_text(rng, words=WORDS):
    parts = [rng.choice(choices) for _ in range(rng.randint(1, 12)) for choices in (GAPS, words)]
    return "".join(parts[rng.randint(0, 1) :]) + rng.choice(["", *GAPS])


def numbered(pieces):
    return {piece: index for index, piece in enumerate(dict.fromkeys(pieces))}


def stretches(words, rng, count):
    """The words' characters, and random parts of the words."""
    starts = [(word, rng.randrange(len(word))) for word in rng.choices(words, k=count)]
    return sorted(set("".join(words)) | {word[start : start + rng.randint(2, 5)] for word, start in starts})


# The library's trainers break ties at random, so the vocabularies are made here.
def bpe(words, rng, extra=(), prefix="", suffix="", **options):
    spelt = [[word[0], *(prefix + letter for letter in word[1:])] for word in words]
    spelt = [[*letters[:-1], letters[-1] + suffix] for letters in spelt]
    pieces, merges = sorted({letter for letters in spelt for letter in letters}), []
    for _ in range(300):
        if len(letters := rng.choice(spelt)) > 1:
            at = rng.randrange(len(letters) - 1)
            merges.append((letters[at], letters[at + 1]))
            letters[at : at + 2] = [letters[at] + letters[at + 1].removeprefix(prefix)]
            pieces.append(letters[at])
    affixes = {"continuing_subword_prefix": prefix, "end_of_word_suffix": suffix}
    return models.BPE(numbered([*SPECIAL, *extra, *pieces]), merges, **affixes, **options)


def byte_bpe(words, rng, **options):
    return bpe(words, rng, sorted(pre_tokenizers.ByteLevel.alphabet()), **options)


def fallback_bpe(words, rng):
    return bpe(words, rng, BYTES, unk_token="<unk>", fuse_unk=True, byte_fallback=True)


def word_piece(words, rng):
    pieces = [start + piece for piece in stretches(words, rng, 200) for start in ("", "##")]
    return models.WordPiece(numbered(SPECIAL + pieces), unk_token="<unk>", max_input_chars_per_word=9)


def unigram(words, rng, extra=()):
    pieces = numbered([*SPECIAL, *extra, *stretches(words, rng, 300)])
    return models.Unigram([(piece, float(np.float32(-rng.uniform(2, 12)))) for piece in pieces], 0, bool(extra))


def word_level(words, rng):
    return models.WordLevel(numbered(SPECIAL + sorted(words)), "<unk>")


def character_map(replacements):
    """SentencePiece's table, with a block of 256 units for each node of the trie."""
    units, texts, bases = [256 << 10] + [0] * 511, b"", {b"": 256}
    for key, text in replacements.items():
        key = key.encode()
        for end in range(1, len(key) + 1):
            node = bases[key[: end - 1]] ^ key[end - 1]
            if key[:end] not in bases:
                bases[key[:end]] = len(units)
                units[node] = (node ^ len(units)) << 10 | key[end - 1]
                units += [0] * 256
        units[node] |= 1 << 8
        units[bases[key]] = 1 << 31 | len(texts)
        texts += text.encode() + b"\0"
    return normalizers.Precompiled(np.array([4 * len(units), *units], "<u4").tobytes() + texts)


def families():
    """The vocabulary, normalizers, pre-tokenizers and post-processor of each."""
    n, p = normalizers, pre_tokenizers
    ends = ("</s>", 2), ("<s>", 1)
    template = processors.TemplateProcessing("<s> $A", "<s> $A </s> $B:1 </s>:2", list(ends))
    table = character_map({"ﬁ": "fi", "Ｆ": "F", "e\u0301": "é", "\x07": "", "\n": " ", "\r": " ", "\u00a0": " "})
    only_bytes = p.ByteLevel(add_prefix_space=False, use_regex=False)
    found = {
        "bert": (word_piece, [n.BertNormalizer()], [p.BertPreTokenizer()], processors.BertProcessing(*ends)),
        "roberta": (byte_bpe, [], [p.ByteLevel()], processors.RobertaProcessing(*ends)),
        "smollm": (byte_bpe, [], [p.Digits(True), p.ByteLevel(add_prefix_space=False)], None),
        "llama2": (fallback_bpe, [n.Prepend("▁"), n.Replace(" ", "▁")], [], template),
        "mistral": (fallback_bpe, [], [p.Metaspace(prepend_scheme="first", split=False)], template),
        "llama3": (
            lambda words, rng: byte_bpe(words, rng, ignore_merges=True),
            [n.NFC()],
            [p.Split(Regex(LLAMA_WORDS), "isolated"), only_bytes],
            processors.Sequence([processors.ByteLevel(), template]),
        ),
        "affixes": (
            lambda words, rng: bpe(words, rng, prefix="##", suffix="</w>", unk_token="<unk>"),
            [n.NFD(), n.StripAccents(), n.Lowercase()],
            [p.Whitespace()],
            None,
        ),
        "t5": (unigram, [table, n.Replace(Regex(" {2,}"), " ")], [p.WhitespaceSplit(), p.Metaspace()], template),
        "unigram_bytes": (
            lambda words, rng: unigram(words, rng, BYTES),
            [n.Nmt(), n.NFKC(), n.Strip()],
            [p.Metaspace(prepend_scheme="first")],
            None,
        ),
        "words": (word_level, [n.NFKD()], [p.CharDelimiterSplit(" "), p.Punctuation(), p.Digits()], None),
        "dialect": (byte_bpe, [], [p.Split(Regex(DIALECT), "isolated"), p.ByteLevel(use_regex=False)], None),
    }
    for behavior in ("removed", "merged_with_previous", "merged_with_next", "contiguous"):
        for invert in (False, True):
            # The space that ByteLevel puts before each word shows where the cuts are.
            cuts = [p.Split(Regex(r"[.\s-]|t"), behavior, invert), p.ByteLevel(use_regex=False)]
            found[behavior + "_inverted" * invert] = (byte_bpe, [], cuts, None)
    return found


def build(family, rng):
    vocabulary, rewrites, cuts, processor = families()[family]
    normalizer, pre_tokenizer = normalizers.Sequence(rewrites), pre_tokenizers.Sequence(cuts)
    # Some words stay unknown.
    known = rng.sample(WORDS, len(WORDS) * 3 // 4)
    texts = [normalizer.normalize_str(random_text(rng, known)) for _ in range(60)]
    tokenizer = Tokenizer(
        vocabulary([word for text in texts for word, _ in pre_tokenizer.pre_tokenize_str(text) if word], rng)
    )
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizer, pre_tokenizer
    if processor:
        tokenizer.post_processor = processor
    tokenizer.add_special_tokens([*SPECIAL, AddedToken("<mask>", lstrip=True), AddedToken("<end>", rstrip=True)])
    tokenizer.add_tokens([AddedToken("Added", normalized=True), AddedToken("word", single_word=True)])
    return tokenizer


def save_model(path):
    names = ["input_ids", "token_type_ids"]
    *inputs, output = (
        helper.make_tensor_value_info(name, TensorProto.INT64, ["batch", "sequence"]) for name in [*names, "sum"]
    )
    graph = helper.make_graph([helper.make_node("Add", names, ["sum"])], "text", inputs, [output])
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8), path)


def tokens_of(cli, folder, rows, length):
    """The ids and the types of each row, by folder/tokenizer.json."""
    save_model(folder / "model.onnx")
    (folder / "texts.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    options = ["--data", folder / "texts.jsonl", "--tokenizer", folder / "tokenizer.json", "--sequence-length", length]
    cli.run("samples", folder / "model.onnx", *options, "-o", folder / "samples")
    samples = map(np.load, sorted((folder / "samples").glob("*.npz")))
    return [(sample["input_ids"].ravel().tolist(), sample["token_type_ids"].ravel().tolist()) for sample in samples]


def check(cli, folder, tokenizer, rows, length):
    tokenizer.save(str(folder / "tokenizer.json"))
    # Reading can change the last bit of a score, so the judge reads the file too.
    judge = Tokenizer.from_file(str(folder / "tokenizer.json"))
    judge.enable_truncation(length)
    encoded = [(row, judge.encode(row["text"], row.get("text_pair"))) for row in rows]
    encoded = [(row, tokens) for row, tokens in encoded if tokens.ids]
    ours = tokens_of(cli, folder, [row for row, _ in encoded], length)
    for (row, tokens), found in zip(encoded, ours, strict=True):
        assert found == (tokens.ids, tokens.type_ids), row


def random_rows(rng, count):
    return [{key: random_text(rng) for key in ("text", "text_pair")[: rng.randint(1, 2)]} for _ in range(count)]


@pytest.mark.parametrize("family", families())
def test_tokens_are_those_of_the_library(cli, tmp_path, family):
    rng = random.Random(family)
    check(cli, tmp_path, build(family, rng), random_rows(rng, 60), 1024)


@pytest.mark.parametrize(("family", "length"), [("bert", 16), ("roberta", 31), ("smollm", 24)])
def test_truncation_is_that_of_the_library(cli, tmp_path, family, length):
    rng = random.Random(length)
    check(cli, tmp_path, build(family, rng), random_rows(rng, 80), length)
