"""Where a solo table and its client meet: in one ZeroMQ context, with no port."""

import zmq

Context = zmq.Context[zmq.Socket[bytes]]
SOLO_ENDPOINTS = ("inproc://actions", "inproc://diffs")
