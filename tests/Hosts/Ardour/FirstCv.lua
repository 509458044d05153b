ardour {
  ["type"] = "dsp", name = "First CV", license = "GPL-3.0-or-later", author = "Swarmline",
  description = "Of a stereo bus and eight CV outputs, keeps the left channel and, on the right, the first CV"
}

function dsp_ioconfig()
  return { { audio_in = -1, audio_out = 2 } }
end

function dsp_run(ins, outs, samples)
  if #ins >= 3 then
    ARDOUR.DSP.copy_vector(outs[1], ins[1], samples)
    ARDOUR.DSP.copy_vector(outs[2], ins[3], samples)
  end
end
