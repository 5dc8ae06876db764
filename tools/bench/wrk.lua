-- Sends the requests of a file in turn. Each line is a path, or for a POST: path, token and body.
-- They come as if through a proxy from many addresses, none of which reaches a rate limit.
local ADDRESSES = 1000
local requests = {}
-- wrk asks for one request that it never sends.
local turn = -2

local function format(line)
  local address = #requests % ADDRESSES
  local headers = {
    ["X-Forwarded-For"] = string.format("198.18.%d.%d", address / 250, address % 250 + 1),
  }
  local path, token, body = line:match("^(%S+) (%S+) (.+)$")
  if not path then return wrk.format("GET", line, headers) end
  headers.Authorization = "Bearer " .. token
  return wrk.format("POST", path, headers, body)
end

function init(args)
  local lines = {}
  for line in io.lines(args[1]) do lines[#lines + 1] = line end
  while #requests < ADDRESSES do
    for _, line in ipairs(lines) do requests[#requests + 1] = format(line) end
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
