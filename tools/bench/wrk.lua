-- Sends the requests of a file in turn. Each line is a path, or for a POST: path, token and body.
local requests = {}
-- wrk asks for one request that it never sends.
local turn = -2

function init(args)
  for line in io.lines(args[1]) do
    local path, token, body = line:match("^(%S+) (%S+) (.+)$")
    requests[#requests + 1] = path
      and wrk.format("POST", path, { Authorization = "Bearer " .. token }, body)
      or wrk.format("GET", line)
  end
end

function request()
  turn = turn + 1
  return requests[turn % #requests + 1]
end

function done(summary)
  local errors = summary.errors
  io.write(string.format('{"answered":%d,"failed":%d,"microseconds":%d}', summary.requests,
    errors.status + errors.connect + errors.read + errors.write, summary.duration))
end
