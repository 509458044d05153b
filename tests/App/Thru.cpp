// A JACK client that sends back all the MIDI that it gets, as a synth with Thru on does. It runs until it is signalled.
#include <jack/jack.h>
#include <jack/midiport.h>

#include <csignal>
#include <cstdint>

namespace
{
struct Ports
{
    jack_port_t* in = nullptr;
    jack_port_t* out = nullptr;
};

int process(jack_nframes_t frames, void* context)
{
    const auto& ports = *static_cast<const Ports*>(context);
    void* const in = jack_port_get_buffer(ports.in, frames);
    void* const out = jack_port_get_buffer(ports.out, frames);
    jack_midi_clear_buffer(out);
    jack_midi_event_t event{};
    for (std::uint32_t index = 0; index < jack_midi_get_event_count(in); ++index)
        if (jack_midi_event_get(&event, in, index) == 0)
            jack_midi_event_write(out, event.time, event.buffer, event.size);
    return 0;
}
} // namespace

int main()
{
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, nullptr);

    auto* const client = jack_client_open("thru", JackNoStartServer, nullptr);
    if (client == nullptr)
        return 1;
    Ports ports{jack_port_register(client, "in", JACK_DEFAULT_MIDI_TYPE, JackPortIsInput, 0),
                jack_port_register(client, "out", JACK_DEFAULT_MIDI_TYPE, JackPortIsOutput, 0)};
    jack_set_process_callback(client, process, &ports);
    jack_activate(client);

    int received = 0;
    sigwait(&endings, &received);
    return jack_client_close(client);
}
