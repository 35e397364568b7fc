#include "core/run/text/Tokenizer.h"

#include "tests/support/Support.h"

namespace qs::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using Ids = std::vector<TokenId>;

const QByteArray wordPieces = R"("model": {"unk_token": "[UNK]", "continuing_subword_prefix": "##",
    "max_input_chars_per_word": 9, "vocab": {"[UNK]": 0, "[CLS]": 1, "[SEP]": 2, "[PAD]": 3, "a": 4, "##b": 5, ".": 6}})";
const QByteArray bert = wordPieces + R"(, "pre_tokenizer": {"type": "BertPreTokenizer"},
    "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
    "decoder": {"type": "WordPiece", "prefix": "##", "cleanup": true},
    "added_tokens": [{"id": 1, "content": "[CLS]", "special": true}, {"id": 7, "content": "<new>"}])";

class TokenizerFile : public testing::Test {
protected:
    Tokenizer load(const QByteArray& members)
    {
        return Tokenizer::load(scratch.write("tokenizer.json", '{' + members + '}'));
    }

    std::string refusalOf(const QByteArray& members, const QString& text = "a")
    {
        const std::string message = errorOf([&] { load(members).encodePlain(text); });
        EXPECT_THAT(message, HasSubstr("tokenizer.json"));
        return message;
    }

    Scratch scratch;
};

QByteArray replacing(const QByteArray& expression, const QByteArray& content = "")
{
    return R"({"type": "Replace", "pattern": {"Regex": ")" + expression + R"("}, "content": ")" + content + "\"}";
}

TEST_F(TokenizerFile, KnowsItsPieces)
{
    const Tokenizer tokenizer = load(bert);
    EXPECT_EQ(tokenizer.size(), 8);
    EXPECT_EQ(tokenizer.pieceOf(5), "##b");
    EXPECT_EQ(tokenizer.pieceOf(7), "<new>");
    EXPECT_EQ(tokenizer.pieceOf(8), "");
    EXPECT_EQ(tokenizer.pieceOf(-1), "");
    EXPECT_EQ(tokenizer.idOf("<new>"), 7);
    EXPECT_EQ(tokenizer.idOf("##"), std::nullopt);
    EXPECT_TRUE(tokenizer.isSpecial(1));
    EXPECT_FALSE(tokenizer.isSpecial(7));
    EXPECT_EQ(tokenizer.padding(), 3);
    EXPECT_EQ(tokenizer.maxLength(), std::nullopt);
}

TEST_F(TokenizerFile, TellsItsPaddingAndTruncationWithoutApplyingThem)
{
    const Tokenizer tokenizer = load(bert + R"(, "padding": {"pad_id": 6}, "truncation": {"max_length": 3})");
    EXPECT_EQ(tokenizer.padding(), 6);
    EXPECT_EQ(tokenizer.maxLength(), 3U);
    EXPECT_THAT(tokenizer.encode("ab<new> ac").ids, ElementsAre(1, 4, 5, 7, 0, 2));
}

TEST_F(TokenizerFile, ShortensTheLongerTextFirst)
{
    const Tokenizer tokenizer = load(bert);
    const Tokens tokens = tokenizer.encode("abbbb", "a.", 8);
    EXPECT_THAT(tokens.ids, ElementsAre(1, 4, 5, 5, 2, 4, 6, 2));
    EXPECT_THAT(tokens.types, ElementsAre(0, 0, 0, 0, 0, 1, 1, 1));
    EXPECT_THAT(tokenizer.encode("abb", "a..", 6).ids, ElementsAre(1, 4, 2, 4, 6, 2));
    EXPECT_THAT(tokenizer.encode("abb", "a..", 1).ids, ElementsAre(1, 2, 2));
    EXPECT_THAT(tokenizer.encode("abb", {}, 4).ids, ElementsAre(1, 4, 5, 2));
    EXPECT_THAT(tokenizer.framed({6}).ids, ElementsAre(1, 6, 2));
}

TEST_F(TokenizerFile, DecodesEachFamily)
{
    EXPECT_EQ(load(bert).decode(Ids{1, 4, 5, 99, 4, 6}), "[CLS] ab a.");

    const Tokenizer bytes = load(R"("model": {"vocab": {"Ġa": 0, "â": 1, "Ĥ": 2, "¬": 3}, "merges": []},
        "decoder": {"type": "ByteLevel"})");
    EXPECT_EQ(bytes.decode(Ids{0, 1, 2, 3}), u" a€");
    EXPECT_EQ(bytes.decode(Ids{1, 2, 0}), u"\uFFFD a");

    const Tokenizer pieces = load(R"("model": {"vocab": [["▁a", -1], ["<0xC3>", 0], ["<0xA9>", 0]]},
        "decoder": {"type": "Sequence", "decoders": [{"type": "ByteFallback"}, {"type": "Metaspace", "replacement": "▁"}]})");
    EXPECT_EQ(pieces.decode(Ids{0, 1, 2, 0, 1}), u"aé a\uFFFD");
    EXPECT_EQ(pieces.decode({}), "");
}

TEST_F(TokenizerFile, KeepsAByteOrderMarkInAPiece)
{
    const Tokenizer tokenizer = load("\"model\": {\"vocab\": {\"\uFEFFx\": 0, \"x\": 1}}");
    EXPECT_THAT(tokenizer.encodePlain(QStringLiteral("\uFEFFx")), ElementsAre(0));
    EXPECT_THAT(tokenizer.encodePlain("x"), ElementsAre(1));
}

TEST_F(TokenizerFile, RefusesWhatItWouldGetWrong)
{
    EXPECT_THAT(refusalOf(wordPieces + R"(, "pre_tokenizer": {"type": "UnicodeScripts"})"),
                AllOf(HasSubstr("pre_tokenizer"), HasSubstr("UnicodeScripts")));
    EXPECT_THAT(refusalOf(R"("model": {"vocab": {}, "merges": [], "dropout": 0.1})"), HasSubstr("dropout"));
    for (const char* expression : {"(a", "a)", "[a", "[[:punct:]]", R"(a\\K)", "(?x)a"})
        EXPECT_THAT(refusalOf(wordPieces + R"(, "normalizer": )" + replacing(expression)),
                    HasSubstr("regular expression"));
}

TEST_F(TokenizerFile, NamesThePlaceOfDamage)
{
    EXPECT_THAT(refusalOf(","), HasSubstr("not valid JSON"));
    EXPECT_THAT(refusalOf(R"("model": {"vocab": {"a": 4000000000}})"), HasSubstr("model.vocab.a"));
    EXPECT_THAT(refusalOf(R"("model": {"vocab": {"a": 0}, "merges": ["a a"]})"), HasSubstr("merges[0]"));
    EXPECT_THAT(refusalOf(R"("model": {"vocab": [["a", 0]], "unk_id": 1})"), HasSubstr("unk_id"));
    EXPECT_THAT(refusalOf(QByteArray(bert).replace(R"(["[SEP]", 2])", R"(["[SEP]", 8])")), HasSubstr("sep[1]"));
    // No base64, a trie that is longer than the table, and a key that leads out of the trie.
    for (const QByteArray table : {"?", "/////w==", "BAAAAGH9/38A"})
        EXPECT_THAT(refusalOf(wordPieces + R"(, "normalizer": {"type": "Precompiled", "precompiled_charsmap": ")" +
                              table + "\"}"),
                    HasSubstr("precompiled_charsmap"));
}

TEST_F(TokenizerFile, FailsOnATextThatItCannotHandle)
{
    EXPECT_THAT(refusalOf(R"("model": {"vocab": {"b": 0}})"), HasSubstr("no token for “a”"));
    EXPECT_THAT(refusalOf(wordPieces + R"(, "normalizer": )" + replacing("(a+)+$"), QString(60, 'a') + 'b'),
                HasSubstr("too slow"));
    const QByteArrayList doublings(60, replacing("a", "aa"));
    EXPECT_THAT(
        refusalOf(wordPieces + R"(, "normalizer": {"type": "Sequence", "normalizers": [)" + doublings.join(',') + "]}"),
        HasSubstr("many times longer"));
}

} // namespace
} // namespace qs::test
