#include "core/run/data/Dataset.h"

#include "core/run/data/Labels.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Support.h"

#include <QBuffer>
#include <QImage>
#include <QStringEncoder>

namespace qs::test {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::FloatNear;
using testing::HasSubstr;
using testing::Pair;
using testing::Pointwise;

Model modelTaking(const std::map<std::string, Shape>& inputs, DataType type = DataType::Float32)
{
    GraphBuilder b;
    std::vector<std::string> outputs;
    outputs.reserve(inputs.size());
    for (const auto& [name, shape] : inputs)
        outputs.push_back(b.node("Identity", {b.input(name, shape, type)}));
    return b.model(outputs);
}

QImage stripes(const std::vector<QRgb>& columns, int height = 1)
{
    QImage image(int(columns.size()), height, QImage::Format_ARGB32);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, columns[x]);
    return image;
}

QByteArray encoded(const QImage& image, const char* format = "png")
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

template <typename T>
QByteArray npy(const QByteArray& type, const QByteArray& shape, const std::vector<T>& values, bool fortran = false)
{
    const QByteArray header =
        "{'descr': '" + type + "', 'fortran_order': " + (fortran ? "True" : "False") + ", 'shape': " + shape + ", }\n";
    return QByteArray("\x93NUMPY\x01", 7) + '\0' + char(header.size()) + '\0' + header +
           QByteArray(reinterpret_cast<const char*>(values.data()), qsizetype(values.size() * sizeof(T)));
}

class Data : public testing::Test {
protected:
    Tensor read(const Path& name, const QByteArray& contents, const Shape& shape, const ImageSettings& settings = {},
                DataType type = DataType::Float32)
    {
        return Dataset::open(scratch.write(name, contents), modelTaking({{"x", shape}}, type), {settings})
            .sample(0)
            .at("x");
    }

    Dataset imagesNamed(const std::vector<Path>& names)
    {
        for (const Path& name : names)
            scratch.write(name, encoded(stripes({qRgb(1, 2, 3)})));
        return Dataset::open(scratch.path(), modelTaking({{"x", {1, 3, 1, 1}}}));
    }

    Scratch scratch;
};

TEST_F(Data, ImagesFollowTheSettingsAndTheInput)
{
    const QByteArray png = encoded(stripes({qRgb(10, 20, 30), qRgb(40, 50, 60)}));
    EXPECT_THAT(read("a.png", png, {1, 3, 1, 2}).toFloats(),
                Pointwise(FloatNear(1e-6), {10 / 255.0, 40 / 255.0, 20 / 255.0, 50 / 255.0, 30 / 255.0, 60 / 255.0}));
    const ImageSettings caffe{.channels = ChannelOrder::Bgr, .scale = 1, .mean = {30, 0, 0}, .deviation = {1, 2, 5}};
    EXPECT_THAT(read("a.png", png, {1, 3, 1, 2}, caffe, DataType::Float16).toFloats(),
                ElementsAre(0, 30, 10, 25, 2, 8));
    EXPECT_THAT(read("a.png", png, {-1, -1, -1, 3}, {}, DataType::UInt8).toFloats(),
                ElementsAre(10, 20, 30, 40, 50, 60));
    EXPECT_THAT(read("a.png", png, {2, 1, 1, 2}, {.scale = 1}).toFloats(), ElementsAre(18, 48, 18, 48));
    EXPECT_EQ(read("a.png", png, {-1, 3, -1, -1}, {.size = QSize(6, 4)}).shape(), (Shape{1, 3, 4, 6}));
    EXPECT_THAT(errorOf([&] { read("a.png", png, {1, 3, 8, 8}, {.size = QSize(6, 4)}); }), HasSubstr("[1,3,8,8]"));
    EXPECT_THAT(errorOf([&] { read("a.png", png, {1, 128}); }), HasSubstr("no image"));
}

TEST_F(Data, CropsAndLetterboxes)
{
    const QByteArray png = encoded(stripes({qRgb(1, 1, 1), qRgb(2, 2, 2), qRgb(3, 3, 3), qRgb(4, 4, 4)}, 2));
    EXPECT_THAT(read("a.png", png, {1, 1, 2, 2}, {.scale = 1}).toFloats(), ElementsAre(2, 3, 2, 3));
    EXPECT_THAT(read("a.png", png, {1, 1, 1, 2}, {.cropFraction = 0.5, .scale = 1}).toFloats(), ElementsAre(2, 3));
    EXPECT_THAT(read("a.png", png, {1, 1, 4, 4}, {.resize = Resize::Letterbox, .scale = 1}).toFloats(),
                ElementsAre(114, 114, 114, 114, 1, 2, 3, 4, 1, 2, 3, 4, 114, 114, 114, 114));
}

TEST_F(Data, ImagesAsPeopleSaveThemGiveTheSameValues)
{
    const Shape shape{1, 3, 1, 2};
    const QImage plain = stripes({qRgb(10, 10, 10), qRgb(200, 200, 200)});
    const Tensor expected = read("plain.png", encoded(plain), shape);
    for (const auto format :
         {QImage::Format_Grayscale8, QImage::Format_Grayscale16, QImage::Format_RGB888, QImage::Format_RGBA64})
        EXPECT_TRUE(read("other.PNG", encoded(plain.convertToFormat(format)), shape) == expected) << format;
    EXPECT_TRUE(read("alpha.png", encoded(stripes({qRgba(10, 10, 10, 0), qRgba(200, 200, 200, 90)})), shape) ==
                expected);
    EXPECT_TRUE(read("misnamed.jpg", encoded(plain), shape) == expected);
}

TEST_F(Data, EachImageInputGetsItsOwnSettings)
{
    scratch.write("a.png", encoded(stripes({qRgb(255, 255, 255)})));
    const Model model = modelTaking({{"small", {1, 3, 2, 2}}, {"large", {1, 3, 4, 4}}});
    const Feed sample = Dataset::open(scratch.path(), model, {.inputs = {{"large", {.scale = 1}}}}).sample(0);
    EXPECT_THAT(sample.at("small").toFloats(), AllOf(testing::SizeIs(12), Each(1)));
    EXPECT_THAT(sample.at("large").toFloats(), AllOf(testing::SizeIs(48), Each(255)));
    EXPECT_THAT(errorOf([&] { Dataset::open(scratch.path(), model, {.inputs = {{"huge", {}}}}); }),
                HasSubstr("“huge”"));
}

TEST_F(Data, ArraysAsPeopleSaveThemGiveTheSameValues)
{
    const Tensor expected = Tensor::fromFloats({1, 2, 3}, {1, 2, 3, 4, 5, 6});
    for (const QByteArray& file :
         {npy<float>("<f4", "(1, 2, 3)", {1, 2, 3, 4, 5, 6}), npy<double>("<f8", "(2, 3)", {1, 2, 3, 4, 5, 6}),
          npy<float>("<f4", "(1, 1, 2, 3)", {1, 4, 2, 5, 3, 6}, true),
          npy<std::uint16_t>(">f2", "(2, 3)", {0x3C, 0x40, 0x42, 0x44, 0x45, 0x46})})
        EXPECT_TRUE(read("a.npy", file, {-1, 2, 3}) == expected);
    EXPECT_THAT(read("a.npy", npy<std::int64_t>("<i8", "(2,)", {7, 8}), {2, 2}, {}, DataType::Int32).toIntegers(),
                ElementsAre(7, 8, 7, 8));
}

TEST_F(Data, BadSamplesAreNamedWithTheCause)
{
    const auto complaint = [&](const Path& name, const QByteArray& contents, DataType type = DataType::Float32) {
        const std::string message = errorOf([&] { read(name, contents, {1, 3, 1, 2}, {}, type); });
        EXPECT_THAT(message, HasSubstr(name.string()));
        return message;
    };
    const std::vector<float> six(6);
    EXPECT_THAT(complaint("a.npy", npy("<f4", "(6,)", six)), AllOf(HasSubstr("[6]"), HasSubstr("[1,3,1,2]")));
    EXPECT_THAT(complaint("a.npy", npy("<f4", "(1, 2, 3)", six)), HasSubstr("transpose"));
    EXPECT_THAT(complaint("a.npy", npy("<f4", "(2, 3, 1, 2)", std::vector<float>(12))),
                HasSubstr("one sample in each"));
    EXPECT_THAT(complaint("a.npy", npy("|u1", "(3, 1, 2)", six)), AllOf(HasSubstr("uint8"), HasSubstr("float32")));
    EXPECT_THAT(complaint("a.npy", npy<int>("<i4", "(3, 1, 2)", {1, 2, 3, 4, 5, 300}), DataType::UInt8),
                HasSubstr("do not fit"));
    EXPECT_THAT(complaint("a.npy", npy("<f4", "(3, 1000, 2000)", six)), HasSubstr("cut short"));
    EXPECT_THAT(complaint("a.npy", npy("|O", "(3, 1, 2)", six)), HasSubstr("plain numbers"));
    EXPECT_THAT(complaint("a.npy", ""), HasSubstr("not a NumPy array"));
    EXPECT_THAT(complaint("a.npz", "PK"), HasSubstr("archive"));
    EXPECT_THAT(complaint("a.png", "text"), HasSubstr("cannot be read"));
    EXPECT_THAT(complaint("a.jpg", encoded(stripes({1, 2}, 64), "jpeg").chopped(4)), HasSubstr("cut short"));
    EXPECT_THAT(complaint("a.txt", "text"), HasSubstr("input for tokens"));
    EXPECT_THAT(complaint("a.doc", "text"), HasSubstr("No samples"));
}

TEST_F(Data, PassesOverStrayFiles)
{
    for (const char* stray : {"._a.png", ".DS_Store", "Thumbs.db", "notes.txt", "mean.npy"})
        scratch.write(stray, "stray");
    const Dataset data = imagesNamed({"b.png", "a.png", "more/c.png", "__MACOSX/a.png", ".thumbnails/a.png"});
    ASSERT_EQ(data.size(), 3);
    EXPECT_EQ(data.name(0), "a.png");
    EXPECT_EQ(data.shard(0, 2).name(1), "more/c.png");
    EXPECT_EQ(data.withoutShard(0, 2).name(0), "b.png");
    EXPECT_EQ(data.limited(2).size(), 2);
}

TEST_F(Data, ReadsTestDataSets)
{
    SKIP_WITHOUT_CORPUS();
    const Dataset data = Dataset::open(corpus() / "data/mnist", modelTaking({{"x", {1, 1, 28, 28}}}));
    ASSERT_EQ(data.size(), 3);
    EXPECT_EQ(data.sample(2).at("x").bounds().max, 255);
}

TEST_F(Data, LabelsAsPeopleSaveThemGiveTheSameClasses)
{
    const Dataset data = imagesNamed({"1.png", "é b.png", "sub/c.png"});
    const QString plain = "file,label\n1.png,3\né b.png,0\nsub/c.png,12\n";
    for (const QByteArray& table : QByteArrayList{
             plain.toUtf8(), "\xEF\xBB\xBF" + QString(plain).replace("\n", "\r\n").toUtf8(),
             QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(plain),
             "1.png;3,0\ré b.png;0\rsub\\c.png;12",
             "Our labels\n\n\"Class\"\t\"File\"\n3\t1.PNG\n\t\n0\tÉ B.png\n12\tc.png\n",
             ",image,width,label\n0,/data/1.png,9,3.0\n1,\"/data/é b.png\",9,0.0\n2,/data/sub/c.png,9,1.2e+01\n",
             "1 3\n\"é b\"   0\nc 12\nabsent 5\n", "file,class,class_id\n1.png,cat,3\né b.png,dog,0\nc.png,eel,12\n"})
        EXPECT_THAT(readLabels(scratch.write("table.csv", table), data).classes,
                    ElementsAre(Pair("1.png", 3), Pair("sub/c.png", 12), Pair("é b.png", 0)))
            << table.toStdString();
}

TEST_F(Data, DoubtfulLabelsAreRefusedWithTheLine)
{
    const Dataset data = imagesNamed({"a.png", "b.png"});
    const auto complaint = [&](const QByteArray& table) {
        return errorOf([&] { readLabels(scratch.write("table.csv", table), data); });
    };
    EXPECT_THAT(complaint("a.png,1\nb.png,cat\n"), AllOf(HasSubstr("table.csv"), HasSubstr("Line 2: “cat”")));
    EXPECT_THAT(complaint("a.png,1.000\n"), HasSubstr("“1.000”"));
    EXPECT_THAT(complaint("a.png,-1\n"), HasSubstr("“-1”"));
    EXPECT_THAT(complaint("a.png,1\n\na.png,2\n"), HasSubstr("Lines 1 and 3"));
    EXPECT_THAT(complaint("a.png,1,2\n"), HasSubstr("several numbers"));
    EXPECT_THAT(complaint("z.png,1\n"), HasSubstr("No line names"));
}

TEST_F(Data, AFileDoesNotTakeTheLabelOfItsNamesakeInAnotherFolder)
{
    const Dataset data = imagesNamed({"cats/1.png", "dogs/1.png", "dogs/2.png"});
    const auto classesIn = [&](const QByteArray& table) {
        return readLabels(scratch.write("t.csv", table), data).classes;
    };
    EXPECT_THAT(classesIn("cats/1.png,3\n"), ElementsAre(Pair("cats/1.png", 3)));
    EXPECT_THAT(classesIn("unsorted/2.png,4\n"), ElementsAre(Pair("dogs/2.png", 4)));
    EXPECT_THAT(classesIn("val/cats/1.png,3\nval/dogs/1.png,4\n"),
                ElementsAre(Pair("cats/1.png", 3), Pair("dogs/1.png", 4)));
}

TEST_F(Data, AFileServersThumbnailsAreNoClass)
{
    EXPECT_THAT(findLabels(imagesNamed({"@eaDir/a.png", "cat/a.png", "dog/a.png"}))->classes,
                ElementsAre(Pair("cat/a.png", 0), Pair("dog/a.png", 1)));
}

TEST_F(Data, FoldersAreClasses)
{
    EXPECT_THAT(findLabels(imagesNamed({"10/a.png", "2/a.png"}))->classes,
                ElementsAre(Pair("10/a.png", 10), Pair("2/a.png", 2)));
    EXPECT_EQ(findLabels(imagesNamed({"cat/a.png"}).subset({2}))->find("cat/a.png"), 2);
}

TEST(Preprocessing, SurvivesJson)
{
    const Preprocessing preprocessing{settingsOf(Preset::Caffe),
                                      {{"search", {.size = QSize(3, 4), .layout = ImageLayout::Nhwc}}}};
    EXPECT_TRUE(readPreprocessing(JsonReader(toJson(preprocessing), "p.json")) == preprocessing);
    const QJsonObject bad{{"images", QJsonObject{{"std", QJsonArray{1, 0, 1}}}}};
    EXPECT_THAT(errorOf([&] { readPreprocessing(JsonReader(bad, "p.json")); }), HasSubstr("deviation"));
}

} // namespace
} // namespace qs::test
