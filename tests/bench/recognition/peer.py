"""faster-whisper kept in memory: a JSON request on each line in, a transcript on each line out."""

import base64
import json
import sys

import numpy
from faster_whisper import WhisperModel

model = WhisperModel(sys.argv[1], device="cpu", compute_type="int8", cpu_threads=int(sys.argv[2]))
print(json.dumps("ready"), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    samples = numpy.frombuffer(base64.b64decode(request["samples"]), dtype=numpy.float32)
    # Its fastest decoding, and the same help that Elenco gets: the language and the names.
    segments, _ = model.transcribe(
        samples, language=request["language"], hotwords=request["names"], beam_size=1, temperature=0, without_timestamps=True
    )
    print(json.dumps("".join(segment.text for segment in segments).strip()), flush=True)
