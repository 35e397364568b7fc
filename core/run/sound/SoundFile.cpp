#include "core/run/sound/SoundFile.h"

#include "core/base/Files.h"

#include <sndfile.hh>
#include <soxr.h>

namespace qs {
namespace {

/// Of all channels of one part.
constexpr std::int64_t mostValues = 1 << 28;

SndfileHandle openSound(const Path& file)
{
    requireFile(file);
    // The reason for a failure is kept in one place for all threads.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const SndfileHandle sound(file.c_str());
    if (sound.error() != 0)
        throw Error(file, Tr::tr("The sound cannot be read: %1").arg(sound.strError()));
    if (sound.frames() <= 0 || sound.samplerate() < 100)
        throw Error(file, Tr::tr("There is no sound in it."));
    return sound;
}

} // namespace

double secondsOf(const Path& file)
{
    const SndfileHandle sound = openSound(file);
    return double(sound.frames()) / sound.samplerate();
}

std::vector<float> readSound(const Path& file, double start, double seconds, int rate)
{
    SndfileHandle sound = openSound(file);
    const std::int64_t channels = sound.channels();
    const std::int64_t wanted =
        std::min<std::int64_t>({std::llround(seconds * sound.samplerate()), sound.frames(), mostValues / channels});
    std::vector<float> interleaved(wanted * channels);
    if (start > 0)
        sound.seek(std::llround(start * sound.samplerate()), SEEK_SET);
    std::vector<float> mono(sound.readf(interleaved.data(), wanted));
    if (mono.empty())
        throw Error(file, Tr::tr("There is no sound in it."));
    for (auto&& [value, frame] : std::views::zip(mono, interleaved | std::views::chunk(channels)))
        value = std::ranges::fold_left(frame, 0.0F, std::plus()) / float(channels);
    if (sound.samplerate() == rate)
        return mono;

    std::vector<float> resampled(std::size_t(std::ceil(double(mono.size()) * rate / sound.samplerate())));
    if (const soxr_error_t error = soxr_oneshot(sound.samplerate(), rate, 1, mono.data(), mono.size(), nullptr,
                                                resampled.data(), resampled.size(), nullptr, nullptr, nullptr, nullptr))
        throw Error(file, Tr::tr("The sound cannot be read: %1").arg(error));
    return resampled;
}

} // namespace qs
