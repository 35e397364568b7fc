#pragma once

#include "tests/fuzz/Fuzzer.h"

#include <QCborValue>

/// Each makes one to three changes. Those that know the format get past its parser, to the code behind it.
namespace qs::test {

/// Small, at the edge of a type, or negative.
std::int64_t awkwardInteger(Random& random);
double awkwardReal(Random& random);

/// `words` are put in besides random bytes.
QByteArray mutatedBytes(QByteArray bytes, Random& random, const QByteArrayList& words = {});
QCborValue mutatedTree(const QCborValue& tree, Random& random);
QByteArray mutatedJson(const QByteArray& text, Random& random);
QByteArray mutatedModel(const QByteArray& serialized, Random& random);

/// Gives most of the model's inputs the values of a test_data_set folder, so that shape inference and
/// constant folding read them.
QByteArray withConstantInputs(const QByteArray& serialized, const Path& dataSet, Random& random);

} // namespace qs::test
